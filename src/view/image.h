/* A canvas painted without a window, for pictures. It paints all that a layer draws: plain boxes,
 * pictures and sprites. */
#pragma once

#include "base/cancel.h"
#include "base/text.h"
#include "view/canvas.h"

/* A zeroed Image is valid and empty. */
typedef struct {
    int width, height;
    Colour *pixels; /* Opaque. */
    size_t capacity;
} Image;

bool image_paint(Image *image, const Canvas *canvas, Size size, Error *error);
void image_release(Image *image);

/* On failure an existing file is as it was. */
bool image_save_png(const Image *image, const char *path, const Cancel *cancel, Error *error);
