#include "ui/widgets.h"

#include "base/text.h"
#include "ui/keymap.h"

#include <stdio.h>
#include <string.h>

enum { MOST_DIGITS = 12 };

Box centred_box(const Ui *ui, int top, int width, int height)
{
    return (Box){(ui->viewport.camera.width - width) / 2, top, width, height};
}

Box message_box(const Ui *ui, int width, int height)
{
    int bottom = ui->viewport.camera.height - pixels(ui, 2 * MARGIN + BAR_HEIGHT);
    return centred_box(ui, bottom - height, width, height);
}

Digits readable(Digits plain)
{
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    size_t exponent = strlen(plain.text) - 1;
    if (exponent < MOST_DIGITS)
        return digits_grouped(plain);
    Digits shortened;
    snprintf(shortened.text, sizeof shortened.text, "%c.%.4s×10%s%s", plain.text[0], plain.text + 1,
             raised[exponent / 10 % 10], raised[exponent % 10]);
    return shortened;
}

int draw_figures(const Ui *ui, Canvas *canvas, Box line, const char *text)
{
    int size = pixels(ui, TEXT_SIZE);
    int digit_width = canvas_measure(canvas, "0000000000", size) / 10;
    int width = 0;
    while (*text) {
        char piece[32];
        bool digit = is_digit(*text);
        int length = digit ? 1 : (int)strcspn(text, "0123456789");
        snprintf(piece, sizeof piece, "%.*s", length, text);
        int own_width = canvas_measure(canvas, piece, size);
        int room = digit ? digit_width : own_width;
        draw_label(ui, canvas, box_after(line, width + (room - own_width) / 2), piece,
                   ui->theme->text);
        width += room;
        text += length;
    }
    return width;
}

void draw_panel(const Ui *ui, Canvas *canvas, Box box)
{
    int radius = pixels(ui, 10);
    int border = MAX(pixels(ui, 1), 1);
    canvas_box(canvas, box_grown(box, 3 * border), radius + 3 * border, 0x50000000);
    canvas_box(canvas, box, radius, colour_faded(ui->theme->outline, 0.9));
    canvas_box(canvas, box_grown(box, -border), radius - border, ui->theme->panel);
}

int draw_label(const Ui *ui, Canvas *canvas, Box line, const char *text, Colour colour)
{
    return canvas_text(canvas, line, text, pixels(ui, TEXT_SIZE), colour);
}

int draw_key(const Ui *ui, Canvas *canvas, Box line, const char *key)
{
    int size = pixels(ui, TEXT_SIZE - 1);
    int text_width = canvas_measure(canvas, key, size);
    int height = pixels(ui, LINE_HEIGHT);
    Box cap = {line.x, line.y + (line.height - height) / 2, 0, height};
    cap.width = MAX(text_width + pixels(ui, 12), height);
    canvas_box(canvas, cap, pixels(ui, 5), ui->theme->outline);
    canvas_text(canvas, box_after(cap, (cap.width - text_width) / 2), key, size, ui->theme->text);
    return cap.width;
}

int draw_keys(const Ui *ui, Canvas *canvas, Box line, const Command *command)
{
    int width = 0;
    for (int i = 0; keymap_key(command, i); i++) {
        width += i > 0 ? pixels(ui, 4) : 0;
        width += draw_key(ui, canvas, box_after(line, width), keymap_key(command, i));
    }
    return width;
}

Canvas ruler_for(const Canvas *canvas)
{
    return (Canvas){.measure = canvas->measure, .context = canvas->context};
}

Box box_after(Box line, int width)
{
    return (Box){line.x + width, line.y, line.width - width, line.height};
}
