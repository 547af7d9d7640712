/* Every gesture and key, on one panel. */
#include "ui/commands.h"
#include "ui/panels.h"
#include "ui/widgets.h"

enum { COLUMN_WIDTH = 256, COLUMN_GAP = 28, ROW_HEIGHT = 26, RIM = 18, HEADING_HEIGHT = 54 };

/* It has a command, or else a title and a gesture. */
typedef struct {
    const char *title, *gesture;
    const Command *command;
} Row;

static const Row gestures[] = {
    {"Toggle a cell", "Click", NULL},        {"Draw or erase", "Drag", NULL},
    {"Pan", "Right drag or arrows", NULL},   {"Zoom", "Wheel", NULL},
    {"Open a pattern", "Drop a file", NULL},
};

/* False after the last. */
static bool find_row(int index, Row *row)
{
    if (index < COUNT(gestures)) {
        *row = gestures[index];
        return true;
    }
    index -= COUNT(gestures);
    for (int i = 0; command_at(i); i++) {
        *row = (Row){command_at(i)->title, NULL, command_at(i)};
        if (row->title && index-- == 0)
            return true;
    }
    return false;
}

static int draw_means(const Ui *ui, Canvas *canvas, Box line, Row row)
{
    return row.command ? draw_keys(ui, canvas, line, row.command)
                       : draw_label(ui, canvas, line, row.gesture, ui->theme->quiet_text);
}

static void draw_heading(const Ui *ui, Canvas *canvas, Box line)
{
    line.height = pixels(ui, 24);
    canvas_text(canvas, line, "Biota", pixels(ui, 19), ui->theme->accent);
    line.y += line.height;
    line.height = pixels(ui, LINE_HEIGHT);
    draw_label(ui, canvas, line,
               "In Life, a cell is born with 3 neighbours, and survives with 2 or 3.",
               ui->theme->quiet_text);
}

void help_draw(const Ui *ui, Canvas *canvas)
{
    const Camera *camera = &ui->viewport.camera;
    Row row;
    int count = 0;
    while (find_row(count, &row))
        count++;

    int rows = DIVIDE_UP(count, 2);
    int rim = pixels(ui, RIM);
    int heading = pixels(ui, HEADING_HEIGHT);
    int column = pixels(ui, COLUMN_WIDTH);
    int gap = pixels(ui, COLUMN_GAP);
    int row_height = (camera->height - 2 * rim - heading - pixels(ui, MARGIN)) / rows;
    row_height = MIN(row_height, pixels(ui, ROW_HEIGHT));
    int height = 2 * rim + heading + rows * row_height;
    Box box = centred_box(ui, (camera->height - height) / 2, 2 * (rim + column) + gap, height);

    canvas_box(canvas, (Box){0, 0, camera->width, camera->height}, 0,
               colour_faded(ui->theme->beyond_edge, 0.6));
    draw_panel(ui, canvas, box);
    Box inner = box_grown(box, -rim);
    draw_heading(ui, canvas, inner);

    Canvas ruler = ruler_for(canvas);
    for (int i = 0; find_row(i, &row); i++) {
        Box line = {inner.x + i / rows * (column + gap), inner.y + heading + i % rows * row_height,
                    column, row_height};
        draw_label(ui, canvas, line, row.title, ui->theme->text);
        draw_means(ui, canvas, box_after(line, column - draw_means(ui, &ruler, line, row)), row);
    }
}
