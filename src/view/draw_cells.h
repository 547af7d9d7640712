/* Draws cells on a canvas: as a box each if they are large, and otherwise as a picture. */
#pragma once

#include "view/canvas.h"
#include "view/cell_colours.h"

/* Where some cells are on the screen. */
Box box_of_cells(const Camera *camera, Rect cells);
Box box_of_cell(const Camera *camera, Point cell);

/* The layer's grid lines and cells. Its cells may be from an earlier camera, and is drawn where
 * it belongs under this one. */
void layer_draw(const Layer *layer, Canvas *canvas);

/* Each cell gives up `gap` pixels on its right and below. */
void raster_draw(const Raster *raster, const Palette *palette, const Camera *camera, int gap,
                 Canvas *canvas);

/* All of a raster, as large as will fit in the box. */
void raster_draw_within(const Raster *raster, const Palette *palette, Box box, int largest_cell,
                        Canvas *canvas);
