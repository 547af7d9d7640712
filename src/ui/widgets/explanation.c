#include "ui/widgets/explanation.h"

#include "view/draw_cells.h"

/* In pixels. The strokes of a smaller cross would be too faint to see. */
enum { CROSSES_FROM = 14 };

static void draw_dot(Pen pen, Box cell, Colour colour)
{
    int side = MAX(cell.width * 2 / 5, 2);
    int inset = (cell.width - side) / 2;
    canvas_icon(pen.canvas, (Box){cell.x + inset, cell.y + inset, side, side}, ICON_DISC, colour);
}

void draw_outlook(Pen pen, Box cell, Outlook outlook)
{
    if (outlook == IS_BORN)
        draw_dot(pen, cell, pen.theme->accent);
    if (outlook != DIES)
        return;
    canvas_box(pen.canvas, cell, 0, pen.theme->warning);
    if (cell.width >= CROSSES_FROM)
        canvas_icon(pen.canvas, cell, ICON_CROSS, pen.theme->background);
    else
        draw_dot(pen, cell, pen.theme->background);
}

void draw_outlooks(Pen pen, const Camera *camera, Situation situation, Rect cells)
{
    int side = (int)camera->zoom - 1;
    for (Position i = 0; i < cells.width * cells.height; i++) {
        Point cell = {cells.x + i % cells.width, cells.y + i / cells.width};
        Outlook outlook =
            outlook_is_known(situation, cell) ? outlook_of(situation, cell) : STAYS_EMPTY;
        if (outlook == IS_BORN || outlook == DIES) {
            Box box = box_of_cell(camera, cell);
            draw_outlook(pen, (Box){box.x, box.y, side, side}, outlook);
        }
    }
}

static void draw_neighbour(Pen pen, const Camera *camera, Point place, bool is_alive)
{
    Box box = box_of_cell(camera, place);
    int thickness = camera->zoom < CROSSES_FROM ? 1 : pixels(pen, 2);
    if (!is_alive) {
        canvas_box(pen.canvas, box, 0, colour_faded(pen.theme->text, 0.16));
        return;
    }
    /* In two colours, since a cell may have either. */
    canvas_outline(pen.canvas, box, 2 * thickness, pen.theme->background);
    canvas_outline(pen.canvas, box, thickness, pen.theme->text);
}

/* One that is across a seam is marked there, and where it really is. */
static void draw_neighbours(Pen pen, const Camera *camera, Situation situation, Point cell)
{
    Neighbourhood neighbours = lattice_neighbours(rule_lattice(situation.rule));
    for (int i = 0; i < 9; i++) {
        if (!(neighbours >> i & 1))
            continue;
        Point place = point_plus(cell, (Point){i % 3 - 1, i / 3 - 1});
        Point real = grid_wrapped(situation.grid, place);
        bool is_alive = raster_sample(situation.raster, place) == 1;
        draw_neighbour(pen, camera, place, is_alive);
        if (real.x != place.x || real.y != place.y)
            draw_neighbour(pen, camera, real, is_alive);
    }
}

void draw_explanation(Pen pen, const Camera *camera, Situation situation, Point cell)
{
    if (!outlook_is_known(situation, cell))
        return;
    draw_neighbours(pen, camera, situation, cell);
    Phrase sentence = outlook_sentence(situation, cell);
    Box around =
        box_grown(box_of_cells(camera, (Rect){cell.x - 1, cell.y - 1, 3, 3}), pixels(pen, 10));
    int padding = pixels(pen, 10);
    Box box = {.width = label_width(pen, sentence.text) + 2 * padding,
               .height = pixels(pen, BAR_HEIGHT)};
    box.x = CLAMP(around.x + (around.width - box.width) / 2, padding,
                  pen.screen.width - padding - box.width);
    /* Towards the middle, where no other panel is. */
    bool is_low = around.y + around.height / 2 > pen.screen.height / 2;
    box.y = is_low ? around.y - box.height : around.y + around.height;
    pen.targets = NULL;
    draw_panel(pen, box);
    draw_label(pen, box_after(box, padding), sentence.text, pen.theme->text);
}

void draw_cursor(Pen pen, const Camera *camera, Point cell)
{
    int thickness = MAX(pixels(pen, 2), 1);
    canvas_outline(pen.canvas, box_grown(box_of_cell(camera, cell), thickness), thickness,
                   pen.theme->accent);
}
