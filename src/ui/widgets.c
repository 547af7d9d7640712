#include "ui/widgets.h"

#include <stdio.h>
#include <string.h>

enum { MOST_DIGITS = 12 };

Box centred_box(const Ui *ui, int top, int width, int height)
{
    return (Box){(ui->viewport.camera.width - width) / 2, top, width, height};
}

Box message_box(const Ui *ui, int width, int height)
{
    int bottom = ui->viewport.camera.height - pixels(ui, MARGIN + BAR_HEIGHT + TIMELINE_HEIGHT + 4);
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
                   ui->theme.text);
        width += room;
        text += length;
    }
    return width;
}

void draw_panel(const Ui *ui, Canvas *canvas, Box box)
{
    int radius = pixels(ui, 10);
    int border = MAX(pixels(ui, 1), 1);
    canvas_box(canvas, box_grown(box, 3 * border), radius + 3 * border,
               colour_faded(ui->theme.beyond_edge, 0.45));
    canvas_box(canvas, box, radius, colour_faded(ui->theme.outline, 0.9));
    canvas_box(canvas, box_grown(box, -border), radius - border, ui->theme.panel);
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
    canvas_box(canvas, cap, pixels(ui, 5), ui->theme.outline);
    canvas_text(canvas, box_after(cap, (cap.width - text_width) / 2), key, size, ui->theme.text);
    return cap.width;
}

int draw_keys(const Ui *ui, Canvas *canvas, Box line, const Command *command)
{
    int width = 0;
    for (int i = 0; keymap_key(&ui->settings.keymap, command, i); i++) {
        width += i > 0 ? pixels(ui, 4) : 0;
        width += draw_key(ui, canvas, box_after(line, width),
                          keymap_key(&ui->settings.keymap, command, i));
    }
    return width;
}

Canvas ruler_for(const Canvas *canvas)
{
    return (Canvas){.measure = canvas->measure, .context = canvas->context};
}

int label_width(const Ui *ui, const Canvas *canvas, const char *text)
{
    return canvas_measure(canvas, text, pixels(ui, TEXT_SIZE));
}

/* The start of the text that fits, and at least one character. */
static Phrase start_that_fits(const Ui *ui, const Canvas *canvas, const char *text, int width)
{
    Phrase line;
    size_t length = strnlen(text, sizeof line.text - 1);
    for (;;) {
        while (length > 4 && (text[length] & 0xC0) == 0x80)
            length--;
        *stpncpy(line.text, text, length) = '\0';
        int needed = label_width(ui, canvas, line.text);
        if (needed <= width || length <= 4)
            return line;
        length = MAX(length * (size_t)MAX(width, 0) / (size_t)needed, 4);
    }
}

static Phrase cut_short(const Ui *ui, const Canvas *canvas, const char *text, int width)
{
    Phrase start = start_that_fits(ui, canvas, text, width - label_width(ui, canvas, "…"));
    return phrase_of("%.250s…", text_trim(start.text));
}

void draw_fitted(const Ui *ui, Canvas *canvas, Box line, const char *text, Colour colour)
{
    bool fits = label_width(ui, canvas, text) <= line.width;
    draw_label(ui, canvas, line, fits ? text : cut_short(ui, canvas, text, line.width).text,
               colour);
}

Phrase take_line(const Ui *ui, const Canvas *canvas, const char **rest, int width)
{
    Phrase line = start_that_fits(ui, canvas, *rest, width);
    char next = (*rest)[strlen(line.text)];
    char *space = strrchr(line.text, ' ');
    if (next && next != ' ' && space)
        *space = '\0';
    *rest += strlen(line.text);
    *rest += **rest == ' ';
    return line;
}

Paragraph wrap(const Ui *ui, const Canvas *canvas, const char *text, int width, int most_lines)
{
    Paragraph paragraph = {0};
    most_lines = MIN(most_lines, COUNT(paragraph.lines));
    while (*text && paragraph.count < most_lines) {
        const char *start = text;
        Phrase line = take_line(ui, canvas, &text, width);
        if (*text && paragraph.count + 1 == most_lines)
            line = cut_short(ui, canvas, start, width);
        paragraph.lines[paragraph.count++] = line;
        int line_width = label_width(ui, canvas, line.text);
        paragraph.width = MAX(paragraph.width, line_width);
    }
    return paragraph;
}

int draw_paragraph(const Ui *ui, Canvas *canvas, Box room, const Paragraph *paragraph,
                   Colour colour)
{
    int height = pixels(ui, LINE_HEIGHT);
    for (int i = 0; i < paragraph->count; i++)
        draw_label(ui, canvas, (Box){room.x, room.y + i * height, 0, height},
                   paragraph->lines[i].text, colour);
    return paragraph->count * height;
}
