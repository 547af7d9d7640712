#include "view/image.h"

#include <stdlib.h>

enum { PIXEL_GRID_LINE = 1, PIXEL_BEYOND_EDGE = 2 };

/* What a column or a row of pixels crosses: a place in the raster, or else one of these. */
enum { NO_SAMPLE = -1, GRID_LINE = -2, BEYOND_EDGE = -3 };

static int crossing(const Layer *layer, int pixel, bool is_row)
{
    View view = layer->cell_colours->shading.shades.view;
    Rect area = layer->area;
    double middle = pixel + 0.5;
    Point cell = camera_cell_at(&layer->camera, (Spot){middle, middle});
    Point past = camera_cell_at(&layer->camera,
                                (Spot){middle + layer_gap(layer), middle + layer_gap(layer)});
    if (!rect_has(area, is_row ? (Point){area.x, cell.y} : (Point){cell.x, area.y}))
        return BEYOND_EDGE;
    if (is_row ? past.y != cell.y : past.x != cell.x)
        return GRID_LINE;
    Position sample =
        is_row ? (cell.y >> view.scale) - view.origin.y : (cell.x >> view.scale) - view.origin.x;
    return sample >= 0 && sample < (is_row ? view.height : view.width) ? (int)sample : NO_SAMPLE;
}

static uint8_t pixel_at(const Raster *shades, int column, int row)
{
    int least = MIN(column, row);
    if (least < 0)
        return least == BEYOND_EDGE ? PIXEL_BEYOND_EDGE : least == GRID_LINE ? PIXEL_GRID_LINE : 0;
    uint8_t shade = shades->samples[(ptrdiff_t)row * shades->view.width + column];
    return shade ? MAX(shade, IMAGE_FIRST_SHADE) : 0;
}

bool image_paint(Image *image, const Layer *layer, Error *error)
{
    int width = layer->camera.width;
    int height = layer->camera.height;
    uint8_t *pixels = reserve(image->pixels, &image->capacity, (size_t)width * height, 1, error);
    image->pixels = pixels ? pixels : image->pixels;
    int *columns = pixels ? allocate(width * sizeof *columns, error) : NULL;
    if (!columns)
        return false;

    for (int x = 0; x < width; x++)
        columns[x] = crossing(layer, x, false);
    for (int y = 0; y < height; y++) {
        int row = crossing(layer, y, true);
        for (int x = 0; x < width; x++)
            *pixels++ = pixel_at(&layer->cell_colours->shading.shades, columns[x], row);
    }
    free(columns);

    image->width = width;
    image->height = height;
    image->palette = *cell_colours_palette(layer->cell_colours);
    image->palette.colours[PIXEL_GRID_LINE] = layer_grid_colour(layer);
    image->palette.colours[PIXEL_BEYOND_EDGE] = layer->cell_colours->theme->beyond_edge;
    return true;
}

void image_release(Image *image)
{
    free(image->pixels);
    *image = (Image){0};
}
