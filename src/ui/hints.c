/* The few things that a newcomer needs, at the start and while placing a ghost. */
#include "ui/commands.h"
#include "ui/panels.h"
#include "ui/widgets.h"

typedef struct {
    const char *key, *effect;
} Hint;

static const char *key_of(const Ui *ui, const char *command)
{
    return keymap_key(&ui->settings.keymap, command_named(command), 0);
}

static int draw_hints(const Ui *ui, Canvas *canvas, Box line)
{
    const Hint first_steps[] = {
        {"Drag", "draw"},
        {key_of(ui, "play.toggle"), ui->frame.running ? "pause" : "run"},
        {key_of(ui, "world.soup"), "new soup"},
        {key_of(ui, "world.library"), "patterns"},
        {key_of(ui, "app.help"), "help"},
    };
    const Hint placing[COUNT(first_steps)] = {
        {"Click", "place"},
        {"Shift+click", "keep placing"},
        {key_of(ui, "edit.turn-right"), "rotate"},
        {key_of(ui, "edit.flip-x"), "flip"},
        {key_of(ui, "app.escape"), "cancel"},
    };
    const Hint *hints = ui->frame.has_ghost ? placing : first_steps;
    int width = 0;
    for (int i = 0; i < COUNT(first_steps); i++) {
        if (!hints[i].key)
            continue;
        width += i > 0 ? pixels(ui, 18) : 0;
        width += draw_key(ui, canvas, box_after(line, width), hints[i].key) + pixels(ui, 7);
        width += draw_label(ui, canvas, box_after(line, width), hints[i].effect, ui->theme.text);
    }
    return width;
}

Box hints_draw(const Ui *ui, Canvas *canvas)
{
    Canvas ruler = ruler_for(canvas);
    int padding = pixels(ui, PADDING);
    Box box = message_box(ui, draw_hints(ui, &ruler, (Box){0}) + 2 * padding, pixels(ui, 42));
    draw_panel(ui, canvas, box);
    draw_hints(ui, canvas, box_after(box, padding));
    return box;
}
