/* Asks which generation to go to. */
#include "ui/panels.h"
#include "ui/widgets.h"

#include <string.h>

enum { WIDTH = 560, RIM = 10, FIELD_HEIGHT = 30 };

/* 1,000,000, 1e6 or 2^20; after a plus, that many more. */
static void submit(Ui *ui)
{
    Prompt *prompt = &ui->prompt;
    char number[sizeof prompt->text];
    size_t length = 0;
    for (const char *at = prompt->text; *at; at++) {
        if (*at != ',')
            number[length++] = *at;
    }
    number[length] = '\0';

    Generation target;
    bool is_relative = *number == '+';
    prompt->is_wrong = !parse_count(number + is_relative, &target);
    if (prompt->is_wrong)
        return;
    prompt->is_open = false;
    target += is_relative ? ui->frame.facts.generation : 0;
    ui_send(ui, (Request){.kind = REQUEST_GO_TO, .generation = target});
}

bool prompt_take_key(Ui *ui, const char *key)
{
    Prompt *prompt = &ui->prompt;
    size_t length = strlen(prompt->text);
    if (strcmp(key, "Enter") == 0) {
        submit(ui);
        return true;
    }
    prompt->is_wrong = false;
    key = strcmp(key, "E") == 0 || strcmp(key, "Shift+E") == 0 ? "e" : key;
    if (strcmp(key, "Backspace") == 0 && length > 0)
        prompt->text[length - 1] = '\0';
    else if (*key && !key[1] && strchr("0123456789e^.,+", *key) && length + 1 < sizeof prompt->text)
        memcpy(prompt->text + length, key, 2);
    return strcmp(key, "Esc") != 0 && strcmp(key, "Ctrl+Q") != 0;
}

Box prompt_draw(const Ui *ui, Canvas *canvas)
{
    const Theme *theme = ui->theme;
    int rim = pixels(ui, RIM);
    int line_height = pixels(ui, LINE_HEIGHT + 4);
    Box box =
        message_box(ui, pixels(ui, WIDTH), 2 * (rim + line_height) + pixels(ui, FIELD_HEIGHT));
    draw_panel(ui, canvas, box);

    Box line = {box.x + pixels(ui, PADDING), box.y + rim, box.width - 2 * pixels(ui, PADDING),
                line_height};
    draw_label(ui, canvas, line, "Go to generation", theme->text);
    Box field = {line.x, line.y + line_height, line.width, pixels(ui, FIELD_HEIGHT)};
    canvas_box(canvas, field, pixels(ui, 6), theme->background);
    field = box_after(field, rim);
    int typed = draw_label(ui, canvas, field, ui->prompt.text, theme->text);
    int inset = pixels(ui, 7);
    canvas_box(canvas,
               (Box){field.x + typed + 1, field.y + inset, pixels(ui, 2), field.height - 2 * inset},
               0, theme->accent);

    line.y = field.y + field.height + pixels(ui, 2);
    if (ui->prompt.is_wrong)
        draw_label(ui, canvas, line, "That is not a whole number up to " WIDE_LIMIT_TEXT,
                   theme->warning);
    else
        draw_label(ui, canvas, line, "5000, 1e9 or 2^40; or +100 for that many more",
                   theme->quiet_text);
    return box;
}
