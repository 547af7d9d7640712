#include "ui/dialog.h"

#include "ui/widgets.h"

#include <stdlib.h>

enum { WIDTH = 580, RIM = 14, ROW_HEIGHT = 28, MOST_ROWS = 12, MOST_CHOICES = 2000 };

static void clear_choices(Dialog *dialog)
{
    for (size_t i = 0; i < dialog->count; i++)
        free(dialog->choices[i].value);
    dialog->count = 0;
}

void dialog_release(Dialog *dialog)
{
    clear_choices(dialog);
    free(dialog->choices);
}

/* Without the memory for it, a choice is left out. */
void dialog_offer(Ui *ui, const char *label, const char *detail, const char *value)
{
    Dialog *dialog = &ui->dialog;
    Error ignored;
    Choice *choices =
        reserve(dialog->choices, &dialog->capacity, dialog->count + 1, sizeof *choices, &ignored);
    dialog->choices = choices ? choices : dialog->choices;
    char *own_value = choices && dialog->count < MOST_CHOICES ? strdup(value) : NULL;
    if (own_value)
        choices[dialog->count++] =
            (Choice){phrase_of("%s", label), phrase_of("%s", detail), own_value};
}

static void refresh(Ui *ui)
{
    Dialog *dialog = &ui->dialog;
    clear_choices(dialog);
    dialog->chosen = dialog->question->takes_any_text ? -1 : 0;
    dialog->mistake.message[0] = '\0';
    ui->scrolled = 0;
    if (dialog->question->suggest)
        dialog->question->suggest(ui, ui->field.is_selected ? "" : ui->field.text);
}

void dialog_open(Ui *ui, const Question *question, const char *title, const char *text)
{
    Phrase own_title = phrase_of("%s", title);
    ui_open(ui, &dialog_modal);
    ui->dialog.question = question;
    ui->dialog.title = own_title;
    field_set(&ui->field, text, !question->completes);
    refresh(ui);
}

static void answer_with(Ui *ui, int chosen)
{
    Dialog *dialog = &ui->dialog;
    if (chosen >= (int)dialog->count)
        return;
    Path answer = path_of("%s", chosen >= 0 ? dialog->choices[chosen].value : ui->field.text);
    ui->modal = NULL;
    ui->hotspot_count = 0;
    Error mistake;
    if (!dialog->question->accept(ui, answer.text, &mistake)) {
        ui->modal = &dialog_modal;
        dialog->mistake = mistake;
    }
}

static void complete(Ui *ui)
{
    const Dialog *dialog = &ui->dialog;
    if (dialog->count == 0)
        return;
    Path common = path_of("%s", dialog->choices[MAX(dialog->chosen, 0)].value);
    for (size_t i = 0; dialog->chosen < 0 && i < dialog->count; i++) {
        size_t shared = 0;
        while (common.text[shared] && common.text[shared] == dialog->choices[i].value[shared])
            shared++;
        while (shared > 0 && (common.text[shared] & 0xC0) == 0x80)
            shared--;
        common.text[shared] = '\0';
    }
    if (strlen(common.text) >= strlen(ui->field.text))
        field_set(&ui->field, common.text, false);
    refresh(ui);
}

static void move_choice(Ui *ui, int rows)
{
    Dialog *dialog = &ui->dialog;
    int first = dialog->question->takes_any_text ? -1 : 0;
    dialog->chosen = MAX(MIN(dialog->chosen + rows, (int)dialog->count - 1), first);
}

static bool take_key(Ui *ui, const char *key)
{
    if (strcmp(key, "Enter") == 0)
        answer_with(ui, ui->dialog.chosen);
    else if (strcmp(key, "Tab") == 0 && ui->dialog.question->completes)
        complete(ui);
    else if (rows_for_key(key) != 0)
        move_choice(ui, rows_for_key(key));
    else
        return false;
    return true;
}

/* Scrolls so that the chosen row is among those shown. */
static int first_shown(Ui *ui, int rows)
{
    int chosen = MAX(ui->dialog.chosen, 0);
    ui->scrolled = CLAMP(ui->scrolled, chosen - rows + 1, chosen);
    return MAX(ui->scrolled, 0);
}

static const char *footnote(const Dialog *dialog)
{
    if (*dialog->mistake.message)
        return dialog->mistake.message;
    if (dialog->count == 0 && !dialog->question->takes_any_text)
        return "There is nothing to choose from";
    return dialog->question->hint ? dialog->question->hint : "";
}

static void draw_choice(Ui *ui, Canvas *canvas, Box row, int index)
{
    const Choice *choice = &ui->dialog.choices[index];
    draw_clickable(ui, canvas, (Hotspot){row, answer_with, index}, index == ui->dialog.chosen);
    Box line = box_inset(row, pixels(ui, 10));
    int detail = MIN(label_width(ui, canvas, choice->detail.text), line.width * 3 / 5);
    draw_fitted(ui, canvas, box_after(line, line.width - detail), choice->detail.text,
                ui->theme.quiet_text);
    line.width -= detail + pixels(ui, 12);
    draw_fitted(ui, canvas, line, choice->label.text, ui->theme.text);
}

static void draw(Ui *ui, Canvas *canvas)
{
    const Dialog *dialog = &ui->dialog;
    int rim = pixels(ui, RIM);
    int row_height = pixels(ui, ROW_HEIGHT);
    int width = pixels(ui, WIDTH) - 2 * rim;
    int top = MAX(ui->viewport.camera.height / 8 - rim, rim);
    bool has_field = dialog->question->hint || *ui->field.text;

    Paragraph title = wrap(ui, canvas, dialog->title.text, width, 3);
    Paragraph note = wrap(ui, canvas, footnote(dialog), width, 3);
    int fixed = 2 * rim + (title.count + note.count) * pixels(ui, LINE_HEIGHT) +
                pixels(ui, has_field ? FIELD_HEIGHT + 14 : 6);
    int rows = (ui->viewport.camera.height - top - rim - fixed - pixels(ui, 6)) / row_height;
    rows = MIN(CLAMP(rows, 1, MOST_ROWS), (int)dialog->count);

    Box box = centred_box(ui, top, width + 2 * rim,
                          fixed + rows * row_height + (rows && note.count ? pixels(ui, 6) : 0));
    Box room = draw_modal(ui, canvas, box, rim);
    room =
        box_below(room, draw_paragraph(ui, canvas, room, &title, ui->theme.text) + pixels(ui, 6));
    if (has_field) {
        draw_field(ui, canvas, room, "");
        room = box_below(room, pixels(ui, FIELD_HEIGHT + 8));
    }
    int first = first_shown(ui, MAX(rows, 1));
    draw_scrollbar(ui, canvas, (Box){room.x, room.y, room.width, rows * row_height}, first, rows,
                   (int)dialog->count);
    for (int i = first; i < MIN(first + rows, (int)dialog->count);
         i++, room = box_below(room, row_height))
        draw_choice(ui, canvas, (Box){room.x, room.y, room.width, row_height}, i);
    draw_paragraph(ui, canvas, box_below(room, rows ? pixels(ui, 6) : 0), &note,
                   *dialog->mistake.message ? ui->theme.warning : ui->theme.quiet_text);
}

const Modal dialog_modal = {draw, take_key, move_choice, refresh};

int dialog_lines(Ui *ui, Phrase *lines, int most)
{
    const Dialog *dialog = &ui->dialog;
    int rows = CLAMP(most - 2, 0, MOST_ROWS);
    int count = 0;
    for (int i = first_shown(ui, MAX(rows, 1)); count < rows && i < (int)dialog->count; i++)
        lines[count++] = phrase_of("%s %-40s %s", i == dialog->chosen ? ">" : " ",
                                   dialog->choices[i].label.text, dialog->choices[i].detail.text);
    if (count + 1 < most)
        lines[count++] = phrase_of("%s", footnote(dialog));
    const Field *field = &ui->field;
    int start = MAX((int)field->caret - 50, 0);
    lines[count++] = phrase_of("%s: %.*s_%s", dialog->title.text, (int)field->caret - start,
                               field->text + start, field->text + field->caret);
    return count;
}
