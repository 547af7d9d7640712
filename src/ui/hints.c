/* The few things that a newcomer needs, shown at the start. */
#include "ui/keymap.h"
#include "ui/panels.h"
#include "ui/widgets.h"

static int draw_hints(const Ui *ui, Canvas *canvas, Box line)
{
    const struct {
        const char *key, *effect;
    } hints[] = {
        {"Drag", "draw"},
        {keymap_key(command_named("play.toggle"), 0), ui->frame.running ? "pause" : "run"},
        {keymap_key(command_named("world.soup"), 0), "new soup"},
        {"Wheel", "zoom"},
        {keymap_key(command_named("app.help"), 0), "help"},
    };
    int width = 0;
    for (int i = 0; i < COUNT(hints); i++) {
        width += i > 0 ? pixels(ui, 18) : 0;
        width += draw_key(ui, canvas, box_after(line, width), hints[i].key) + pixels(ui, 7);
        width += draw_label(ui, canvas, box_after(line, width), hints[i].effect, ui->theme->text);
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
