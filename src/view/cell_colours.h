/* Cells as they look from moment to moment: their shades, their glow, and how far births have
 * grown. */
#pragma once

#include "view/glow.h"
#include "view/palette.h"

/* Start with a zeroed one, and set its look. */
typedef struct {
    const Theme *theme;
    const Rule *rule; /* It owns a share. */
    int states;
    bool shows_states; /* In the rule's own colours, in place of ages. */
    bool is_calm;      /* No effects. */
    Palette by_state, by_density, by_glow;

    Shading shading;
    Glow glow;
    double growth; /* Of a newborn cell, up to 1. */
    /* 1 while the world runs. It falls to 0 in a pause, and the effects fade with it. */
    double liveliness;
    bool is_running;
    Seconds updated_at, stepped_at, growing_time, faded_at;
} CellColours;

typedef struct {
    Seconds now;
    double rate; /* In generations a second. */
    bool is_running;
    double zoom; /* 0 where there can be no glow. */
} Viewing;

/* Call it again whenever the theme or the rule has changed. */
void cell_colours_set_look(CellColours *cell_colours, const Theme *theme, const Rule *rule,
                           bool is_calm);
void cell_colours_release(CellColours *cell_colours);

/* Lets time pass: with the raster of `generations` later, or else with the cells as they were. */
bool cell_colours_take(CellColours *cell_colours, const Raster *raster, Generation generations,
                       Viewing viewing, Error *error);
void cell_colours_update(CellColours *cell_colours, Viewing viewing);

/* For cells that are first seen in full flow, with no pause to come out of. */
void cell_colours_start_running(CellColours *cell_colours, Seconds now);

/* For a new world, or a jump through time, as in shading_forget(). */
void cell_colours_forget(CellColours *cell_colours, bool is_start);

bool cell_colours_is_moving(const CellColours *cell_colours);
bool cell_colours_has_glow(const CellColours *cell_colours);

/* Of the shades, with no effects. */
const Palette *cell_colours_palette(const CellColours *cell_colours);

/* As a cell looks when it has just been drawn. */
Colour cell_colours_of_state(const CellColours *cell_colours, int state);
