/* Every gesture and key, on one panel. */
#include "ui/panels/panels.h"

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

/* For a front end without graphics. */
enum { TEXT_COLUMN_WIDTH = 38, MOST_TEXT_COLUMNS = 4 };

typedef struct {
    Panel panel;
    Row rows[COUNT(gestures) + MOST_COMMANDS];
    int count;
    int columns, length; /* Of each column. */
    int shown, scrolled;
} Help;

static void list_rows(Help *help, const App *app)
{
    const Keymap *keymap = &app->settings.keymap;
    help->count = host_can(&app->host, HOST_GRAPHICS) ? COUNT(gestures) : 0;
    memcpy(help->rows, gestures, sizeof gestures);
    for (int i = 0; i < keymap->commands.count; i++) {
        const Command *command = &keymap->commands.items[i];
        if (app_lists(app, command) && keymap_key(keymap, command, 0))
            help->rows[help->count++] = (Row){.title = command->title, .command = command};
    }
}

static void layout(Panel *panel, App *app, Pen pen)
{
    Help *help = (Help *)panel;
    list_rows(help, app);
    if (host_can(&app->host, HOST_GRAPHICS)) {
        int gap = pixels(pen, COLUMN_GAP);
        help->columns = CLAMP((pen.screen.width - 2 * pixels(pen, RIM) + gap) /
                                  (pixels(pen, COLUMN_WIDTH) + gap),
                              1, MOST_COLUMNS);
        help->shown =
            (pen.screen.height - 2 * pixels(pen, RIM) - pixels(pen, HEADING_HEIGHT + MARGIN)) /
            pixels(pen, ROW_HEIGHT);
    } else {
        help->columns = CLAMP(pen.screen.width / app->host.character.width / TEXT_COLUMN_WIDTH, 1,
                              MOST_TEXT_COLUMNS);
        help->shown = pen.screen.height / app->host.character.height;
    }
    help->length = DIVIDE_UP(help->count, help->columns);
    help->shown = MIN(help->shown, help->length);
    help->scrolled = MIN(help->scrolled, help->length - help->shown);
}

static Response take_event(Panel *panel, App *app, const Event *event)
{
    (void)app;
    Help *help = (Help *)panel;
    int rows = rows_for_event(event);
    help->scrolled = MAX(help->scrolled + rows, 0);
    return rows != 0 ? EVENT_TAKEN : EVENT_IGNORED;
}

static int describe(const Panel *panel, const App *app, Phrase *lines, int most)
{
    const Help *help = (const Help *)panel;
    int shown = MIN(help->shown, most);
    for (int line = 0; line < shown; line++) {
        lines[line] = (Phrase){""};
        for (int i = help->scrolled + line; i < help->count; i += help->length)
            lines[line] = phrase_of("%s %-13s %-23s", lines[line].text,
                                    keymap_key(&app->settings.keymap, help->rows[i].command, 0),
                                    help->rows[i].title);
    }
    return shown;
}

static int draw_means(const App *app, Pen pen, Box line, Row row)
{
    if (row.command)
        return draw_keys(pen, line, &app->settings.keymap, row.command);
    return draw_label(pen, line, row.gesture, pen.theme->quiet_text);
}

static void draw_heading(Pen pen, Box line)
{
    line.height = pixels(pen, 24);
    canvas_text(pen.canvas, line, "Biota", pixels(pen, 19), pen.theme->accent);
    line.y += line.height;
    line.height = pixels(pen, LINE_HEIGHT);
    draw_label(pen, line, "In Life, a cell is born with 3 neighbours, and survives with 2 or 3.",
               pen.theme->quiet_text);
}

static void draw(const Panel *panel, const App *app, Pen pen)
{
    const Help *help = (const Help *)panel;
    int rim = pixels(pen, RIM);
    int heading = pixels(pen, HEADING_HEIGHT);
    int column = pixels(pen, COLUMN_WIDTH);
    int gap = pixels(pen, COLUMN_GAP);
    int row_height = pixels(pen, ROW_HEIGHT);
    int height = 2 * rim + heading + help->shown * row_height;
    Box box = centred_box(pen, (pen.screen.height - height) / 2,
                          2 * rim + help->columns * (column + gap) - gap, height);
    Box room = draw_modal(pen, box, rim);
    draw_heading(pen, room);
    room = box_below(room, heading);
    draw_scrollbar(pen, room, help->scrolled, help->shown, help->length);
    for (int i = 0; i < help->count; i++) {
        int place = i % help->length - help->scrolled;
        if (place < 0 || place >= help->shown)
            continue;
        Box line = {room.x + i / help->length * (column + gap), room.y + place * row_height, column,
                    row_height};
        int means = draw_means(app, pen_ruler(pen), line, help->rows[i]);
        draw_means(app, pen, box_after(line, column - means), help->rows[i]);
        line.width -= means;
        draw_fitted(pen, line, help->rows[i].title, pen.theme->text);
    }
}

const PanelType help_panel = {.size = sizeof(Help),
                              .layout = layout,
                              .draw = draw,
                              .describe = describe,
                              .event = take_event,
                              .toggles = true};
