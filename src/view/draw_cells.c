#include "view/draw_cells.h"

#include <math.h>

/* In pixels. Smaller samples are blended when they are stretched. */
static const double SHARP_FROM = 2;
enum { GAPS_FROM = 5, MOST_BOXES_ACROSS = 3000 };

/* Rounds to the pixel that a click would, and stays near enough to the screen to fit an int. */
static int to_pixel(double place, int extent)
{
    return (int)CLAMP(ceil(place - 0.5), -1024, extent + 1024);
}

Box box_of_cells(const Camera *camera, Rect cells)
{
    Spot first = camera_spot_of(camera, (Point){cells.x, cells.y});
    Spot last = camera_spot_of(camera, (Point){cells.x + cells.width, cells.y + cells.height});
    int left = to_pixel(first.x, camera->width);
    int top = to_pixel(first.y, camera->height);
    return (Box){left, top, to_pixel(last.x, camera->width) - left,
                 to_pixel(last.y, camera->height) - top};
}

Box box_of_cell(const Camera *camera, Point cell)
{
    return box_of_cells(camera, (Rect){cell.x, cell.y, 1, 1});
}

static void draw_boxes(const Raster *raster, const Palette *palette, const Camera *camera,
                       Rect samples, int gap, Canvas *canvas)
{
    int scale = raster->view.scale;
    int width = (int)MIN(samples.width, MOST_BOXES_ACROSS);
    int lefts[MOST_BOXES_ACROSS + 1];
    for (int x = 0; x <= width; x++)
        lefts[x] =
            box_of_cells(camera, view_cells((View){{samples.x + x, samples.y}, scale, 1, 1})).x;

    for (Position y = samples.y; y < samples.y + samples.height; y++) {
        const uint8_t *row = raster_at(raster, (Point){samples.x, y});
        Box line = box_of_cells(camera, view_cells((View){{samples.x, y}, scale, 1, 1}));
        for (int x = 0; x < width; x++) {
            if (row[x])
                canvas_box(
                    canvas,
                    (Box){lefts[x], line.y, lefts[x + 1] - lefts[x] - gap, line.height - gap}, 0,
                    palette->colours[row[x]]);
        }
    }
}

void raster_draw(const Raster *raster, const Palette *palette, const Camera *camera, int gap,
                 Canvas *canvas)
{
    View view = raster->view;
    Rect samples =
        rect_intersection(rect_in_samples(camera_cells(camera), view.scale), view_samples(view));
    double side = ldexp(camera->zoom, view.scale);
    if (rect_is_empty(samples))
        return;
    View shown = {{samples.x, samples.y}, view.scale, (int)samples.width, (int)samples.height};
    if (side >= BOXES_FROM)
        draw_boxes(raster, palette, camera, samples, view.scale == 0 ? gap : 0, canvas);
    else
        canvas_picture(canvas, box_of_cells(camera, view_cells(shown)),
                       &(Picture){raster, *palette, samples, side < SHARP_FROM && side != 1});
}

void raster_draw_within(const Raster *raster, const Palette *palette, Box box, int largest_cell,
                        Canvas *canvas)
{
    View view = raster->view;
    if (view.width == 0)
        return;
    double side =
        MIN(MIN((double)box.width / view.width, (double)box.height / view.height), largest_cell);
    side = side >= SHARP_FROM ? floor(side) : side;
    int width = MAX((int)(side * view.width), 1);
    int height = MAX((int)(side * view.height), 1);
    box = (Box){box.x + (box.width - width) / 2, box.y + (box.height - height) / 2, width, height};
    if (side < GAPS_FROM) {
        canvas_picture(canvas, box,
                       &(Picture){raster, *palette, view_samples(view), side < SHARP_FROM});
        return;
    }
    int step = (int)side;
    for (int i = 0; i < view.width * view.height; i++) {
        if (raster->samples[i])
            canvas_box(canvas,
                       (Box){box.x + i % view.width * step, box.y + i / view.width * step, step - 1,
                             step - 1},
                       0, palette->colours[raster->samples[i]]);
    }
}
