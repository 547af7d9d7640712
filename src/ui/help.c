/* Every gesture and key, on one panel. */
#include "ui/commands.h"
#include "ui/panels.h"
#include "ui/widgets.h"

enum {
    COLUMN_WIDTH = 266,
    MOST_COLUMNS = 3,
    COLUMN_GAP = 28,
    ROW_HEIGHT = 26,
    RIM = 18,
    HEADING_HEIGHT = 54
};

/* It has a command, or else a title and a gesture. */
typedef struct {
    const char *title, *gesture;
    const Command *command;
} Row;

static const Row gestures[] = {
    {"Toggle a cell", "Click", NULL},        {"Draw or erase", "Drag", NULL},
    {"Select", "Shift+drag", NULL},          {"Move", "Drag the selection", NULL},
    {"Pan", "Right drag or arrows", NULL},   {"Zoom", "Wheel", NULL},
    {"Open a pattern", "Drop a file", NULL},
};

static int list_rows(const Ui *ui, Row *rows)
{
    int count = COUNT(gestures);
    memcpy(rows, gestures, sizeof gestures);
    for (int i = 0; command_at(i); i++) {
        if (command_is_listed(ui, command_at(i)) &&
            keymap_key(&ui->settings.keymap, command_at(i), 0))
            rows[count++] = (Row){command_at(i)->title, NULL, command_at(i)};
    }
    return count;
}

static int draw_means(const Ui *ui, Canvas *canvas, Box line, Row row)
{
    return row.command ? draw_keys(ui, canvas, line, row.command)
                       : draw_label(ui, canvas, line, row.gesture, ui->theme.quiet_text);
}

static void draw_heading(const Ui *ui, Canvas *canvas, Box line)
{
    line.height = pixels(ui, 24);
    canvas_text(canvas, line, "Biota", pixels(ui, 19), ui->theme.accent);
    line.y += line.height;
    line.height = pixels(ui, LINE_HEIGHT);
    draw_label(ui, canvas, line,
               "In Life, a cell is born with 3 neighbours, and survives with 2 or 3.",
               ui->theme.quiet_text);
}

static void draw(Ui *ui, Canvas *canvas)
{
    const Camera *camera = &ui->viewport.camera;
    Row rows[COUNT(gestures) + MOST_COMMANDS];
    int count = list_rows(ui, rows);
    int rim = pixels(ui, RIM);
    int heading = pixels(ui, HEADING_HEIGHT);
    int column = pixels(ui, COLUMN_WIDTH);
    int gap = pixels(ui, COLUMN_GAP);
    int row_height = pixels(ui, ROW_HEIGHT);
    int columns = CLAMP((camera->width - 2 * rim + gap) / (column + gap), 1, MOST_COLUMNS);
    int length = DIVIDE_UP(count, columns);
    int shown = MIN((camera->height - 2 * rim - heading - pixels(ui, MARGIN)) / row_height, length);
    ui->scrolled = MIN(ui->scrolled, length - shown);

    int height = 2 * rim + heading + shown * row_height;
    Box box = centred_box(ui, (camera->height - height) / 2,
                          2 * rim + columns * (column + gap) - gap, height);
    Box room = draw_modal(ui, canvas, box, rim);
    draw_heading(ui, canvas, room);
    room = box_below(room, heading);
    draw_scrollbar(ui, canvas, room, ui->scrolled, shown, length);

    Canvas ruler = ruler_for(canvas);
    for (int i = 0; i < count; i++) {
        int place = i % length - ui->scrolled;
        if (place < 0 || place >= shown)
            continue;
        Box line = {room.x + i / length * (column + gap), room.y + place * row_height, column,
                    row_height};
        int means = draw_means(ui, &ruler, line, rows[i]);
        draw_means(ui, canvas, box_after(line, column - means), rows[i]);
        line.width -= means;
        draw_fitted(ui, canvas, line, rows[i].title, ui->theme.text);
    }
}

const Modal help_modal = {draw, scroll_by_key, scroll_by_rows, NULL};
