/* A world as the dots that a terminal's characters are made of: a shade each, and a palette. */
#pragma once

#include "view/layer.h"

/* A zeroed one is valid and empty. */
typedef struct {
    int width, height;
    uint8_t *pixels;
    size_t capacity;
    Palette palette;
} DotMap;

/* Below this, a dot is empty space or beyond the edge. */
enum { FIRST_SHADED_DOT = 2 };

/* It takes the size of the layer's camera. */
bool dot_map_fill(DotMap *map, const Layer *layer, Error *error);
void dot_map_release(DotMap *map);
