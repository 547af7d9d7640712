/* The widgets that answer to the mouse and the keys. */
#include "ui/widgets.h"

void add_hotspot(Ui *ui, Hotspot hotspot)
{
    if (ui->hotspot_count < MOST_HOTSPOTS)
        ui->hotspots[ui->hotspot_count++] = hotspot;
}

bool is_hovered(const Ui *ui, Box box)
{
    return ui->pointer.is_inside && ui->pointer.gesture == GESTURE_NONE &&
           box_has(box, ui->pointer.spot);
}

void draw_clickable(Ui *ui, Canvas *canvas, Hotspot hotspot, bool is_chosen)
{
    add_hotspot(ui, hotspot);
    if (is_chosen || is_hovered(ui, hotspot.box))
        canvas_box(canvas, hotspot.box, pixels(ui, 6),
                   is_chosen ? colour_faded(ui->theme.accent, 0.24)
                             : colour_faded(ui->theme.text, 0.09));
}

static void close_modal(Ui *ui, int unused)
{
    (void)unused;
    ui_open(ui, NULL);
}

Box draw_modal(Ui *ui, Canvas *canvas, Box box, int rim)
{
    Box screen = {0, 0, ui->viewport.camera.width, ui->viewport.camera.height};
    canvas_box(canvas, screen, 0, colour_faded(ui->theme.beyond_edge, 0.6));
    draw_panel(ui, canvas, box);
    add_hotspot(ui, (Hotspot){screen, .action = close_modal});
    add_hotspot(ui, (Hotspot){.box = box});
    return box_grown(box, -rim);
}

void draw_field(const Ui *ui, Canvas *canvas, Box room, const char *if_empty)
{
    enum { LONGEST_SHOWN = 160 };
    const Field *field = &ui->field;
    Box box = {room.x, room.y, room.width, pixels(ui, FIELD_HEIGHT)};
    canvas_box(canvas, box, pixels(ui, 6), ui->theme.background);
    Box line = box_inset(box, pixels(ui, 10));

    /* It scrolls to keep the caret in sight. */
    Phrase before;
    int start = MAX((int)field->caret - LONGEST_SHOWN, 0);
    for (;; start += 4) {
        while ((field->text[start] & 0xC0) == 0x80)
            start++;
        before = phrase_of("%.*s", MAX((int)field->caret - start, 0), field->text + start);
        if (label_width(ui, canvas, before.text) <= line.width * 7 / 8 ||
            start + 4 >= (int)field->caret)
            break;
    }
    Box caret = {line.x + label_width(ui, canvas, before.text), line.y + pixels(ui, 7),
                 pixels(ui, 2), line.height - pixels(ui, 14)};
    if (field->is_selected)
        canvas_box(canvas, (Box){line.x, caret.y, caret.x - line.x, caret.height}, 0,
                   colour_faded(ui->theme.accent, 0.3));
    if (*field->text)
        draw_fitted(ui, canvas, line, phrase_of("%.200s", field->text + start).text,
                    ui->theme.text);
    else
        draw_fitted(ui, canvas, box_after(line, pixels(ui, 6)), if_empty, ui->theme.quiet_text);
    canvas_box(canvas, caret, 0, ui->theme.accent);
}

void draw_scrollbar(const Ui *ui, Canvas *canvas, Box room, int first, int shown, int all)
{
    if (all <= shown)
        return;
    Box bar = {room.x + room.width + pixels(ui, 5), room.y, pixels(ui, 4), room.height};
    canvas_box(canvas, bar, bar.width, colour_faded(ui->theme.outline, 0.6));
    bar.height = MAX(room.height * shown / all, pixels(ui, 16));
    bar.y += (int)((double)(room.height - bar.height) * first / (all - shown));
    canvas_box(canvas, bar, bar.width, ui->theme.quiet_text);
}

int rows_for_key(const char *key)
{
    enum { PAGE = 10 };
    int rows = skip_word(&key, "Page") ? PAGE : 1;
    return strcmp(key, "Down") == 0 ? rows : strcmp(key, "Up") == 0 ? -rows : 0;
}

void scroll_by_rows(Ui *ui, int rows)
{
    ui->scrolled = MAX(ui->scrolled + rows, 0);
}

bool scroll_by_key(Ui *ui, const char *key)
{
    scroll_by_rows(ui, rows_for_key(key));
    return rows_for_key(key) != 0;
}
