/* Draws cells on a canvas: as a box each if they are large, and otherwise as a picture. */
#pragma once

#include "view/canvas.h"

/* From here up, in pixels, each sample is a box of its own. */
#define BOXES_FROM 6.0

/* Where some cells are on the screen. */
Box box_of_cells(const Camera *camera, Rect cells);
Box box_of_cell(const Camera *camera, Point cell);

/* Each cell gives up `gap` pixels on its right and below. */
void raster_draw(const Raster *raster, const Palette *palette, const Camera *camera, int gap,
                 Canvas *canvas);

/* All of a raster, as large as will fit in the box. */
void raster_draw_within(const Raster *raster, const Palette *palette, Box box, int largest_cell,
                        Canvas *canvas);
