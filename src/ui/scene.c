/* The world itself: its cells, grid lines and edge, and the pointer's place in it. */
#include "ui/panels.h"

#include <math.h>

/* Pixels across a sample. */
static const double BOXES_FROM = 6;
static const double SHARP_FROM = 2;
enum { DASH = 6, MOST_WET_CELLS = 20000 };

/* Rounds to the pixel that a click would, and stays near enough to the screen to fit an int. */
static int to_pixel(double place, int extent)
{
    return (int)CLAMP(ceil(place - 0.5), -1024, extent + 1024);
}

static Box box_of(const Camera *camera, Rect cells)
{
    Spot first = camera_spot_of(camera, (Point){cells.x, cells.y});
    Spot last = camera_spot_of(camera, (Point){cells.x + cells.width, cells.y + cells.height});
    int left = to_pixel(first.x, camera->width);
    int top = to_pixel(first.y, camera->height);
    return (Box){left, top, to_pixel(last.x, camera->width) - left,
                 to_pixel(last.y, camera->height) - top};
}

/* The width of a grid line, which each cell gives up on its right and below. */
static int gap_of(const Ui *ui)
{
    double zoom = ui->viewport.camera.zoom;
    return !ui->shows_grid || zoom < BOXES_FROM ? 0 : zoom < 32 ? 1 : 2;
}

static Box box_of_cell(const Ui *ui, Point cell)
{
    Box box = box_of(&ui->viewport.camera, (Rect){cell.x, cell.y, 1, 1});
    return (Box){box.x, box.y, MAX(box.width - gap_of(ui), 1), MAX(box.height - gap_of(ui), 1)};
}

static void draw_grid_lines(const Ui *ui, Canvas *canvas, Rect cells)
{
    const Camera *camera = &ui->viewport.camera;
    int gap = gap_of(ui);
    if (gap == 0)
        return;
    /* They come in gradually, so that zooming does not flash. */
    double strength = CLAMP((camera->zoom - BOXES_FROM + 2) / 8, 0, 1);
    Colour colour = colour_mix(ui->theme->background, ui->theme->grid_line, strength);
    for (Position x = cells.x; x < cells.x + cells.width; x++) {
        Box box = box_of(camera, (Rect){x, cells.y, 1, cells.height});
        canvas_box(canvas, (Box){box.x + box.width - gap, box.y, gap, box.height}, 0, colour);
    }
    for (Position y = cells.y; y < cells.y + cells.height; y++) {
        Box box = box_of(camera, (Rect){cells.x, y, cells.width, 1});
        canvas_box(canvas, (Box){box.x, box.y + box.height - gap, box.width, gap}, 0, colour);
    }
}

static void draw_samples_as_boxes(const Ui *ui, Canvas *canvas, Rect samples,
                                  const Palette *palette)
{
    const Raster *shades = &ui->shading.shades;
    int scale = shades->view.scale;
    int gap = scale == 0 ? gap_of(ui) : 0;
    for (Position y = samples.y; y < samples.y + samples.height; y++) {
        const uint8_t *row = raster_at(shades, (Point){samples.x, y});
        for (int x = 0; x < samples.width; x++) {
            if (!row[x])
                continue;
            Box box =
                box_of(&ui->viewport.camera, view_cells((View){{samples.x + x, y}, scale, 1, 1}));
            canvas_box(canvas, (Box){box.x, box.y, box.width - gap, box.height - gap}, 0,
                       palette->colours[row[x]]);
        }
    }
}

/* The raster may be from an earlier camera. It is drawn where it belongs under this one. */
static void draw_cells(const Ui *ui, Canvas *canvas, Rect cells)
{
    const Camera *camera = &ui->viewport.camera;
    View view = ui->shading.shades.view;
    Rect samples = rect_intersection(rect_in_samples(cells, view.scale), view_samples(view));
    const Palette *palette = view.scale == 0 ? &ui->state_colours : &ui->density_colours;
    double sample_side = ldexp(camera->zoom, view.scale);
    if (rect_is_empty(samples))
        return;
    if (sample_side >= BOXES_FROM) {
        draw_samples_as_boxes(ui, canvas, samples, palette);
        return;
    }
    View shown = {{samples.x, samples.y}, view.scale, (int)samples.width, (int)samples.height};
    bool smooth = sample_side < SHARP_FROM && sample_side != 1;
    canvas_picture(canvas, box_of(camera, view_cells(shown)),
                   (Picture){&ui->shading, palette, samples, smooth});
}

/* Strokes show at once, even while the simulation is busy. */
static void draw_ink(const Ui *ui, Canvas *canvas)
{
    const Pointer *pointer = &ui->pointer;
    int left = MOST_WET_CELLS;
    for (size_t index = 0; index < pointer->ink_count; index++) {
        const Ink *ink = &pointer->inks[index];
        Colour colour = ui->state_colours.colours[ink->alive ? SHADE_NEWBORN : 0];
        Position stride = (Position)ceil(1 / ui->viewport.camera.zoom);
        for (Position i = 0; i < line_length(ink->line) && left > 0; i += stride, left--) {
            Point cell = line_cell(ink->line, i);
            if (rect_has(grid_area(ui->frame.facts.grid), cell))
                canvas_box(canvas, box_of_cell(ui, cell), 0, colour);
        }
    }
}

/* An edge that cells pass through is dashed. */
static void draw_edge(const Ui *ui, Canvas *canvas)
{
    const Camera *camera = &ui->viewport.camera;
    int thickness = MAX(pixels(ui, 1), 1);
    Box box = box_grown(box_of(camera, grid_area(ui->frame.facts.grid)), thickness);
    /* A grid that just fills the window has its edge drawn on it, not around it. */
    if (box.x == -thickness || box.y == -thickness)
        box = box_grown(box, -thickness);
    if (ui->frame.facts.grid.topology == TOPOLOGY_PLANE) {
        canvas_outline(canvas, box, thickness, ui->theme->edge);
        return;
    }
    int dash = MAX(pixels(ui, DASH), 1);
    int right = box.x + box.width;
    int bottom = box.y + box.height;
    for (int x = box.x; x < right; x += 2 * dash) {
        int length = MIN(dash, right - x);
        canvas_box(canvas, (Box){x, box.y, length, thickness}, 0, ui->theme->edge);
        canvas_box(canvas, (Box){x, bottom - thickness, length, thickness}, 0, ui->theme->edge);
    }
    for (int y = box.y; y < bottom; y += 2 * dash) {
        int length = MIN(dash, bottom - y);
        canvas_box(canvas, (Box){box.x, y, thickness, length}, 0, ui->theme->edge);
        canvas_box(canvas, (Box){right - thickness, y, thickness, length}, 0, ui->theme->edge);
    }
}

static void draw_highlight(const Ui *ui, Canvas *canvas)
{
    const Pointer *pointer = &ui->pointer;
    Point cell = camera_cell_at(&ui->viewport.camera, pointer->spot);
    bool would_draw = pointer->gesture == GESTURE_DRAW ||
                      (pointer->gesture == GESTURE_NONE && !panels_cover(ui, pointer->spot));
    if (!pointer->is_inside || !would_draw || ui_hides_pointer(ui) ||
        !rect_has(grid_area(ui->frame.facts.grid), cell))
        return;
    int thickness = MAX(pixels(ui, ui->viewport.camera.zoom < 24 ? 1 : 2), 1);
    canvas_outline(canvas, box_grown(box_of_cell(ui, cell), thickness), thickness,
                   colour_faded(ui->theme->text, 0.75));
}

void scene_draw(const Ui *ui, Canvas *canvas)
{
    const Camera *camera = &ui->viewport.camera;
    Rect in_view = camera_cells(camera);
    Rect cells = rect_intersection(in_view, grid_area(ui->frame.facts.grid));
    bool shows_edge = !rect_equal(cells, in_view);
    canvas->backdrop = shows_edge ? ui->theme->beyond_edge : ui->theme->background;
    if (shows_edge)
        canvas_box(canvas, box_of(camera, cells), 0, ui->theme->background);
    draw_grid_lines(ui, canvas, cells);
    draw_cells(ui, canvas, cells);
    draw_ink(ui, canvas);
    if (grid_is_bounded(ui->frame.facts.grid))
        draw_edge(ui, canvas);
    draw_highlight(ui, canvas);
}
