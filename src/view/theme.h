/* Colours. */
#pragma once

#include <stdint.h>

/* 0xAARRGGBB, not premultiplied. */
typedef uint32_t Colour;

Colour colour_mix(Colour from, Colour to, double share);

/* Multiplies its opacity. */
Colour colour_faded(Colour colour, double opacity);

typedef struct {
    Colour background, beyond_edge, edge, grid_line;
    Colour ages[5];      /* From newborn to old. */
    Colour trail;        /* A cell that has just died. */
    Colour dying[3];     /* Under a Generations rule, from the first dying state to the last. */
    Colour densities[5]; /* From one cell in a sample to all of them. */

    Colour panel, outline, text, quiet_text, accent, warning;
} Theme;

extern const Theme theme_default;
