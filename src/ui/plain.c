/* The interface as lines of text, for a terminal. */
#include "ui/commands.h"
#include "ui/dialog.h"
#include "ui/panels.h"

enum { COLUMN_WIDTH = 38, PIXELS_PER_CHARACTER = 2 };

static int help_lines(Ui *ui, Phrase *lines, int most)
{
    Phrase entries[MOST_COMMANDS];
    int count = 0;
    for (int i = 0; command_at(i); i++) {
        const char *key = keymap_key(&ui->settings.keymap, command_at(i), 0);
        if (key && command_is_listed(ui, command_at(i)))
            entries[count++] = phrase_of(" %-13s %-23s", key, command_at(i)->title);
    }
    int columns = CLAMP(ui->viewport.camera.width / PIXELS_PER_CHARACTER / COLUMN_WIDTH, 1, 4);
    int rows = DIVIDE_UP(count, columns);
    int shown = MIN(rows, most);
    ui->scrolled = CLAMP(ui->scrolled, 0, rows - shown);
    for (int row = 0; row < shown; row++) {
        lines[row] = (Phrase){""};
        for (int i = ui->scrolled + row; i < count; i += rows)
            lines[row] = phrase_of("%s%s", lines[row].text, entries[i].text);
    }
    return shown;
}

int ui_lines(Ui *ui, Phrase *lines, int most)
{
    if (ui->modal == &dialog_modal)
        return dialog_lines(ui, lines, most);
    int count = ui->modal ? help_lines(ui, lines, most - 1) : 0;
    if (count + 1 < most && progress_is_shown(ui))
        lines[count++] = phrase_of("%s (Esc stops)", progress_text(&ui->frame).text);
    else if (count + 1 < most && ui->now < ui->toast.until)
        lines[count++] = phrase_of("%s", ui->toast.text.message);
    else if (count + 1 < most && ui->now < ui->hints_until)
        lines[count++] = phrase_of("Click: draw   Space: %s   S: new soup   H: help   Q: quit",
                                   ui->frame.running ? "pause" : "run");
    lines[count++] = status_text(ui);
    return count;
}
