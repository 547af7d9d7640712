/* A passing message, wrapped to fit the window. */
#include "ui/panels.h"
#include "ui/widgets.h"

#include <string.h>

enum { WIDEST = 640, MOST_LINES = 8 };

typedef struct {
    char text[256];
} TextLine;

/* Moves as much of `*rest` to `line` as fits: whole words if it can, else whole characters. */
static void take_line(const Canvas *canvas, const char **rest, int size, int width, TextLine *line)
{
    const char *text = *rest;
    size_t length = strnlen(text, sizeof line->text - 1);
    for (;;) {
        while ((text[length] & 0xC0) == 0x80)
            length--;
        memcpy(line->text, text, length);
        line->text[length] = '\0';
        int needed = canvas_measure(canvas, line->text, size);
        if (needed <= width || length <= 8)
            break;
        length = MAX(length * (size_t)width / (size_t)needed, 8);
    }
    char *space = strrchr(line->text, ' ');
    if (text[length] && text[length] != ' ' && space)
        *space = '\0';
    *rest += strlen(line->text);
    *rest += **rest == ' ';
}

Box toast_draw(const Ui *ui, Canvas *canvas)
{
    int size = pixels(ui, TEXT_SIZE);
    int padding = pixels(ui, PADDING);
    int room = ui->viewport.camera.width - 2 * (pixels(ui, MARGIN) + padding);

    TextLine lines[MOST_LINES];
    int count = 0;
    int width = 0;
    for (const char *rest = ui->toast.text.message; *rest && count < MOST_LINES; count++) {
        take_line(canvas, &rest, size, CLAMP(room, 1, pixels(ui, WIDEST)), &lines[count]);
        int line_width = canvas_measure(canvas, lines[count].text, size);
        width = MAX(width, line_width);
    }

    int line_height = pixels(ui, LINE_HEIGHT);
    int rim = pixels(ui, 11);
    Box box = message_box(ui, width + 2 * padding, count * line_height + 2 * rim);
    draw_panel(ui, canvas, box);
    for (int i = 0; i < count; i++)
        draw_label(ui, canvas,
                   (Box){box.x + padding, box.y + rim + i * line_height, 0, line_height},
                   lines[i].text, ui->toast.is_failure ? ui->theme->warning : ui->theme->text);
    return box;
}
