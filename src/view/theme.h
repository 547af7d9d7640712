/* Colours: those built in from assets/themes, and the user's own. */
#pragma once

#include "base/error.h"

/* 0xAARRGGBB, not premultiplied. */
typedef uint32_t Colour;

Colour colour_mix(Colour from, Colour to, double share);

/* Multiplies its opacity. */
Colour colour_faded(Colour colour, double opacity);

typedef struct {
    int count;
    Colour stops[8];
} Gradient;

/* `share` is from 0 to 1. */
Colour gradient_at(const Gradient *gradient, double share);

typedef struct {
    char name[64];
    Colour background, beyond_edge, edge, grid_line;
    Gradient ages;       /* From newborn to old. */
    Gradient trail;      /* From a cell that has just died, on the way to the background. */
    double trail_length; /* In generations. */
    Gradient dying;      /* Under a Generations rule, from the first dying state to the last. */
    Gradient densities;  /* From one cell in a sample to all of them. */
    Colour panel, outline, text, quiet_text, accent, warning;
} Theme;

Theme theme_default(void);

typedef struct {
    int count;
    char names[64][sizeof((Theme){0}).name];
} ThemeNames;

/* The built-in ones first. */
ThemeNames theme_names(void);

/* The user's own wins over a built-in one of the same name. */
bool theme_load(const char *name, Theme *theme, Error *error);
