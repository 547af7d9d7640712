#include "view/camera.h"

#include <math.h>

/* A view grows and moves in steps of this many samples, so that a small pan needs no new one. */
enum { VIEW_STEP = 64 };

static void move_along(Position *cell, double *fraction, double cells)
{
    const double limit = (double)WIDE_LIMIT;
    double sum = CLAMP(*fraction + cells, -2 * limit, 2 * limit);
    Position moved = *cell + (Position)floor(sum);
    *cell = CLAMP(moved, -WIDE_LIMIT, WIDE_LIMIT);
    *fraction = sum - floor(sum);
}

static void move_by_cells(Camera *camera, double right, double down)
{
    move_along(&camera->cell.x, &camera->fraction.x, right);
    move_along(&camera->cell.y, &camera->fraction.y, down);
}

static Spot from_middle(const Camera *camera, Spot spot)
{
    return (Spot){spot.x - camera->width / 2.0, spot.y - camera->height / 2.0};
}

Point camera_cell_at(const Camera *camera, Spot spot)
{
    Camera moved = *camera;
    Spot offset = from_middle(camera, spot);
    move_by_cells(&moved, offset.x / camera->zoom, offset.y / camera->zoom);
    return moved.cell;
}

Spot camera_spot_of(const Camera *camera, Point cell)
{
    double right = (double)(cell.x - camera->cell.x) - camera->fraction.x;
    double down = (double)(cell.y - camera->cell.y) - camera->fraction.y;
    return (Spot){camera->width / 2.0 + right * camera->zoom,
                  camera->height / 2.0 + down * camera->zoom};
}

Rect camera_cells(const Camera *camera)
{
    Point first = camera_cell_at(camera, (Spot){0, 0});
    Point last = camera_cell_at(camera, (Spot){camera->width - 1e-6, camera->height - 1e-6});
    return line_bounds((Line){first, last});
}

void camera_drag(Camera *camera, Spot by)
{
    move_by_cells(camera, -by.x / camera->zoom, -by.y / camera->zoom);
}

void camera_zoom_about(Camera *camera, Spot spot, double zoom)
{
    Spot offset = from_middle(camera, spot);
    double cells_per_pixel_lost = 1 / camera->zoom - 1 / zoom;
    move_by_cells(camera, offset.x * cells_per_pixel_lost, offset.y * cells_per_pixel_lost);
    camera->zoom = zoom;
}

void camera_centre_on(Camera *camera, Rect rect)
{
    camera->cell = rect_middle(rect);
    camera->fraction = (Spot){rect.width % 2 ? 0.5 : 0, rect.height % 2 ? 0.5 : 0};
}

static void confine_along(Position *cell, double *fraction, Position start, Position length)
{
    if (*cell < start || *cell >= start + length) {
        *cell = *cell < start ? start : start + length;
        *fraction = 0;
    }
}

void camera_confine(Camera *camera, Rect rect)
{
    confine_along(&camera->cell.x, &camera->fraction.x, rect.x, rect.width);
    confine_along(&camera->cell.y, &camera->fraction.y, rect.y, rect.height);
}

double camera_zoom_to_fit(const Camera *camera, Rect rect, Spot margin)
{
    double width = MAX(camera->width - 2 * margin.x, 1);
    double height = MAX(camera->height - 2 * margin.y, 1);
    return MIN(width / (double)rect.width, height / (double)rect.height);
}

bool camera_approach(Camera *camera, const Camera *goal, double share)
{
    double right = (double)(camera->cell.x - goal->cell.x) + camera->fraction.x - goal->fraction.x;
    double down = (double)(camera->cell.y - goal->cell.y) + camera->fraction.y - goal->fraction.y;
    double ratio = goal->zoom / camera->zoom;
    double new_ratio = pow(ratio, 1 - share);
    /* The distance left stays in proportion to the cells per pixel left to lose. */
    double left = fabs(ratio - 1) > 1e-6 ? (new_ratio - 1) / (ratio - 1) : 1 - share;

    *camera = *goal;
    double pixels_left = hypot(right, down) * left * goal->zoom +
                         fabs(new_ratio - 1) * MAX(goal->width, goal->height);
    if (pixels_left < 0.5)
        return false;
    camera->zoom = goal->zoom / new_ratio;
    move_by_cells(camera, right * left, down * left);
    return true;
}

View camera_view(const Camera *camera, Rect area)
{
    int scale = camera->zoom >= 1 ? 0 : (int)ceil(-log2(camera->zoom));
    Rect seen = rect_in_samples(camera_cells(camera), scale);
    Position left = (seen.x - VIEW_STEP) & -VIEW_STEP;
    Position top = (seen.y - VIEW_STEP) & -VIEW_STEP;
    Position spare = 3 * (Position)VIEW_STEP;
    Rect around = {left, top, ROUND_UP(seen.width, VIEW_STEP) + spare,
                   ROUND_UP(seen.height, VIEW_STEP) + spare};
    Rect samples = rect_intersection(around, rect_in_samples(area, scale));
    return (View){{samples.x, samples.y}, scale, (int)samples.width, (int)samples.height};
}
