/* Cells as they look from moment to moment: their shades, and the colours that those have now. */
#pragma once

#include "cells/grid.h"
#include "platform/clock.h"
#include "view/camera.h"
#include "view/shading.h"

/* Start with a zeroed one, and set its look. */
typedef struct {
    const Theme *theme;
    int states;
    bool is_calm; /* No trails and no easing. */

    Shading shading;
    Palette by_state, by_density;
    Palette eased; /* `by_state`, part of the way from the generation before. */
    Seconds stepped_at, easing_time, faded_at;
    bool is_easing;
} CellColours;

/* Call it again whenever the theme has changed. */
void cell_colours_set_look(CellColours *cell_colours, const Theme *theme, int states, bool is_calm);
void cell_colours_release(CellColours *cell_colours);

/* Takes the raster of a time `generations` later. `rate` is in generations a second. */
bool cell_colours_take(CellColours *cell_colours, const Raster *raster, Generation generations,
                       double rate, Seconds now, Error *error);

/* Fades the trails, and eases births and deaths. */
void cell_colours_update(CellColours *cell_colours, double rate, Seconds now);
bool cell_colours_is_moving(const CellColours *cell_colours);
const Palette *cell_colours_palette(const CellColours *cell_colours);

/* What is between large cells. */
typedef enum { RULING_NONE, RULING_GAPS, RULING_LINES, RULING_FOR_DRAWING } Ruling;

/* All that a front end needs to draw a world. */
typedef struct {
    const CellColours *cell_colours;
    Camera camera;
    Rect area; /* Where there are cells. */
    Ruling ruling;
    double opacity;
} Layer;

/* From here up, in pixels, each sample is a box of its own. */
#define LAYER_BOXES_FROM 6.0

/* The width of a grid line, which each cell gives up on its right and below. */
int layer_gap(const Layer *layer);
Colour layer_grid_colour(const Layer *layer);
