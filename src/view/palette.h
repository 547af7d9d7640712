/* The colour of each shade. */
#pragma once

#include "rules/rule.h"
#include "view/shading.h"
#include "view/theme.h"

typedef struct {
    Colour colours[256];
} Palette;

/* These are opaque: what is faint is mixed with the background. */
void palette_for_states(Palette *palette, const Theme *theme, int states);
void palette_for_rule(Palette *palette, const Theme *theme, const Rule *rule);
void palette_for_densities(Palette *palette, const Theme *theme);
void palette_for_glow(Palette *palette, const Theme *theme);

/* A rule's own colour, 0xRRGGBB, changed only if it would be lost on the theme's background. */
Colour palette_legible(const Theme *theme, uint32_t colour);

/* For a raster that has not been shaded: one colour for live cells, and one for dying ones. */
Palette palette_plain(const Theme *theme, double opacity);

/* Colours the `samples`, which must be in view, into rows of pixels `stride` apart. */
void palette_paint(const Raster *shades, const Palette *palette, Rect samples, Colour *pixels,
                   ptrdiff_t stride);
