/* Gives a run of rasters a memory: how long each cell has lived, and how lately it died. It is all
 * worked out here, from what is in view, and costs the engines nothing. */
#pragma once

#include "cells/raster.h"
#include "view/theme.h"

/* A shade is a byte. At scale 0 it is 0 for nothing; up to SHADE_FRESH_TRAIL for a trail or a dying
 * cell; from SHADE_JUST_DIED for a cell on its way out, and roughly its age; and from SHADE_NEWBORN
 * for a live cell and its age. Further out it is the raster's density. */
enum { SHADE_FRESH_TRAIL = 111, SHADE_JUST_DIED = 112, SHADE_NEWBORN = 128, SHADE_OLD = 255 };

/* What a cell leaves when it dies. */
typedef enum { WAKE_NONE, WAKE_TRAIL, WAKE_EASED } Wake;

/* A zeroed Shading is valid and empty. */
typedef struct {
    Raster shades;
    Raster spare;
    int age_limit;  /* No cell can be older than the world. */
    int trail_left; /* The strongest trail that there may be. */
} Shading;

/* Takes in the raster of a time `generations` later. Cells that went without time passing were
 * erased, and leave no trail. Nor do any under a rule of more `states`, whose dying cells are one.
 */
bool shading_update(Shading *shading, const Raster *raster, int states, Generation generations,
                    Wake wake, Error *error);

/* Makes the next raster the first: with every cell newborn or, after a jump through time, with
 * every cell of a middle age that says nothing about it. */
void shading_forget(Shading *shading, bool is_start);

/* Turns the cells that have just died into trails, or else into nothing. */
void shading_bury(Shading *shading, bool leaves_trails);

/* Weakens the trails by so many shades. */
void shading_fade(Shading *shading, int amount);

void shading_release(Shading *shading);

/* The colour of each shade. */
typedef struct {
    Colour colours[256];
} Palette;

void palette_for_states(Palette *palette, const Theme *theme, int states);
void palette_for_densities(Palette *palette, const Theme *theme);

/* For a raster that has not been shaded: one colour for live cells, and one for dying ones. */
Palette palette_plain(const Theme *theme, double opacity);

/* Colours the `samples`, which must be in view, into rows of pixels `stride` apart. */
void palette_paint(const Raster *shades, const Palette *palette, Rect samples, Colour *pixels,
                   ptrdiff_t stride);
