/* The world itself: its cells and edge, and what the pointer is doing in it. */
#include "ui/panels.h"
#include "ui/pointer.h"
#include "view/draw_cells.h"

#include <math.h>

enum { DASH = 6, MOST_WET_CELLS = 20000 };

static Box box_of_cell(const Layer *layer, Point cell)
{
    Box box = box_of_cells(&layer->camera, (Rect){cell.x, cell.y, 1, 1});
    return (Box){box.x, box.y, MAX(box.width - layer_gap(layer), 1),
                 MAX(box.height - layer_gap(layer), 1)};
}

/* Strokes show at once, even while the simulation is busy. */
static void draw_ink(const Ui *ui, const Layer *layer, Canvas *canvas)
{
    const Pointer *pointer = &ui->pointer;
    int left = MOST_WET_CELLS;
    for (size_t index = 0; index < pointer->ink_count; index++) {
        const Ink *ink = &pointer->inks[index];
        Colour colour = ui->cell_colours.by_state.colours[ink->alive ? SHADE_NEWBORN : 0];
        Position stride = (Position)ceil(1 / ui->viewport.camera.zoom);
        for (Position i = 0; i < line_length(ink->line) && left > 0; i += stride, left--) {
            Point cell = line_cell(ink->line, i);
            if (rect_has(grid_area(ui->frame.info.grid), cell))
                canvas_box(canvas, box_of_cell(layer, cell), 0, colour);
        }
    }
}

/* An edge that cells pass through is dashed. */
static void draw_edge(const Ui *ui, Canvas *canvas)
{
    const Camera *camera = &ui->viewport.camera;
    int thickness = MAX(pixels(ui, 1), 1);
    Box box = box_grown(box_of_cells(camera, grid_area(ui->frame.info.grid)), thickness);
    /* A grid that just fills the window has its edge drawn on it, not around it. */
    if (box.x == -thickness || box.y == -thickness)
        box = box_grown(box, -thickness);
    if (ui->frame.info.grid.topology == TOPOLOGY_PLANE) {
        canvas_outline(canvas, box, thickness, ui->theme.edge);
        return;
    }
    int dash = MAX(pixels(ui, DASH), 1);
    int right = box.x + box.width;
    int bottom = box.y + box.height;
    for (int x = box.x; x < right; x += 2 * dash) {
        int length = MIN(dash, right - x);
        canvas_box(canvas, (Box){x, box.y, length, thickness}, 0, ui->theme.edge);
        canvas_box(canvas, (Box){x, bottom - thickness, length, thickness}, 0, ui->theme.edge);
    }
    for (int y = box.y; y < bottom; y += 2 * dash) {
        int length = MIN(dash, bottom - y);
        canvas_box(canvas, (Box){box.x, y, thickness, length}, 0, ui->theme.edge);
        canvas_box(canvas, (Box){right - thickness, y, thickness, length}, 0, ui->theme.edge);
    }
}

static void draw_highlight(const Ui *ui, const Layer *layer, Canvas *canvas)
{
    const Pointer *pointer = &ui->pointer;
    Point cell = pointer_cell(ui);
    bool would_draw = pointer->gesture == GESTURE_DRAW ||
                      (pointer->gesture == GESTURE_NONE && !panels_cover(ui, pointer->spot));
    if (!pointer->is_inside || !would_draw || ui_hides_pointer(ui) ||
        !rect_has(grid_area(ui->frame.info.grid), cell))
        return;
    int thickness = MAX(pixels(ui, ui->viewport.camera.zoom < 24 ? 1 : 2), 1);
    canvas_outline(canvas, box_grown(box_of_cell(layer, cell), thickness), thickness,
                   colour_faded(ui->theme.text, 0.75));
}

static void draw_frame_around(const Ui *ui, Canvas *canvas, Rect cells, double fill)
{
    int thickness = MAX(pixels(ui, 1), 1);
    Box box = box_of_cells(&ui->viewport.camera, cells);
    canvas_box(canvas, box, 0, colour_faded(ui->theme.accent, fill));
    canvas_outline(canvas, box_grown(box, thickness), thickness, ui->theme.accent);
}

static void draw_ghost(const Ui *ui, const Layer *layer, Canvas *canvas)
{
    Point shift = pointer_ghost_shift(ui);
    Camera camera = layer->camera;
    camera.cell = point_minus(camera.cell, shift);
    if (ui->pointer.gesture == GESTURE_MOVE)
        canvas_box(canvas, box_of_cells(&layer->camera, ui->frame.selection), 0,
                   colour_faded(ui->theme.background, 0.8));

    Palette palette = palette_plain(&ui->theme, 0.8);
    for (int density = 2; density < COUNT(palette.colours) && ui->ghost.view.scale > 0; density++)
        palette.colours[density] = palette.colours[1];
    draw_frame_around(ui, canvas, rect_moved(view_cells(ui->ghost.view), shift), 0.05);
    raster_draw(&ui->ghost, &palette, &camera, layer_gap(layer), canvas);
}

void scene_draw(const Ui *ui, Canvas *canvas)
{
    const Camera *camera = &ui->viewport.camera;
    Rect in_view = camera_cells(camera);
    Rect cells = rect_intersection(in_view, grid_area(ui->frame.info.grid));
    bool shows_edge = !rect_equal(cells, in_view);
    canvas->backdrop = shows_edge ? ui->theme.beyond_edge : ui->theme.background;
    if (shows_edge)
        canvas_box(canvas, box_of_cells(camera, cells), 0, ui->theme.background);
    Layer layer = ui_layer(ui);
    layer_draw(&layer, canvas);
    draw_ink(ui, &layer, canvas);
    if (grid_is_bounded(ui->frame.info.grid))
        draw_edge(ui, canvas);

    if (ui->frame.has_ghost)
        draw_ghost(ui, &layer, canvas);
    else if (!rect_is_empty(pointer_selection(ui)))
        draw_frame_around(ui, canvas, pointer_selection(ui), 0.12);
    if (!ui->frame.has_ghost)
        draw_highlight(ui, &layer, canvas);
}
