/* Colours, and the ways between them. */
#pragma once

#include "base/common.h"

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
