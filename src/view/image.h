/* A world drawn without a window, for pictures and the terminal: a byte a pixel, and a palette. */
#pragma once

#include "base/cancel.h"
#include "view/cell_colours.h"

/* A zeroed Image is valid and empty. */
typedef struct {
    int width, height;
    uint8_t *pixels;
    size_t capacity;
    Palette palette;
} Image;

/* Pixels below this are empty space, a grid line or beyond the edge. */
enum { IMAGE_FIRST_SHADE = 3 };

/* It takes the size of the layer's camera. */
bool image_paint(Image *image, const Layer *layer, Error *error);
void image_release(Image *image);

/* On failure an existing file is as it was. */
bool image_save_png(const Image *image, const char *path, const Cancel *cancel, Error *error);

/* A looping GIF being written. Its frames all have the first one's size and palette. */
typedef struct Gif Gif;

Gif *gif_begin(const char *path, const Image *first, Error *error);
bool gif_add(Gif *gif, const Image *frame, Seconds duration, Error *error);

/* Frees the gif, and keeps its file only if `is_whole`. */
bool gif_end(Gif *gif, bool is_whole, Error *error);
