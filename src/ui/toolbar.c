/* The basics, for someone who has only a mouse. */
#include "ui/commands.h"
#include "ui/panels.h"
#include "ui/widgets.h"

enum { BUTTON_SIDE = 32, ICON_SIDE = 20, GROUP_GAP = 11, RIM = 4 };
static const Seconds TOOLTIP_DELAY = 0.3;

static const struct {
    const char *command;
    Icon icon;
    int group;
} buttons[] = {
    {"play.restart", ICON_RESTART, 0},
    {"play.back", ICON_BACK, 0},
    {"play.toggle", ICON_PLAY, 0},
    {"play.step", ICON_STEP, 0},
    {"speed.slower", ICON_SLOWER, 1},
    {"speed.faster", ICON_FASTER, 1},
    {"world.library", ICON_GLIDER, 2},
    {"world.soup", ICON_SOUP, 2},
    {"world.clear", ICON_CLEAR, 2},
    {"world.edge", ICON_EDGES, 2},
    {"edit.undo", ICON_UNDO, 2},
    {"view.zoom-out", ICON_ZOOM_OUT, 3},
    {"view.zoom-in", ICON_ZOOM_IN, 3},
    {"view.fit", ICON_FIT, 3},
    {"view.fullscreen", ICON_FULLSCREEN, 3},
    {"app.palette", ICON_MENU, 4},
    {"app.help", ICON_HELP, 4},
};

static int button_offset(const Ui *ui, int index)
{
    return pixels(ui, RIM) + index * pixels(ui, BUTTON_SIDE) +
           buttons[index].group * pixels(ui, GROUP_GAP);
}

Box toolbar_box(const Ui *ui)
{
    if (ui->host.is_terminal)
        return (Box){0};
    int end = pixels(ui, BUTTON_SIDE) + pixels(ui, RIM);
    return centred_box(ui, pixels(ui, MARGIN), button_offset(ui, COUNT(buttons) - 1) + end,
                       pixels(ui, RIM) + end);
}

static Box button_box(const Ui *ui, int index)
{
    Box bar = toolbar_box(ui);
    int side = pixels(ui, BUTTON_SIDE);
    return (Box){bar.x + button_offset(ui, index), bar.y + pixels(ui, RIM), side, side};
}

const Command *toolbar_command_at(const Ui *ui, Spot spot)
{
    for (int i = 0; i < COUNT(buttons) && !ui->modal && !ui->host.is_terminal; i++) {
        if (box_has(button_box(ui, i), spot))
            return command_named(buttons[i].command);
    }
    return NULL;
}

static int draw_tooltip_line(const Ui *ui, Canvas *canvas, Box line, const Command *command)
{
    int width = draw_label(ui, canvas, line, command->title, ui->theme.text) + pixels(ui, 10);
    return width + draw_keys(ui, canvas, box_after(line, width), command);
}

static void draw_tooltip(const Ui *ui, Canvas *canvas, Box button, const Command *command)
{
    Seconds due = ui->pointer.hovered_at + TOOLTIP_DELAY;
    if (canvas->now < due) {
        canvas_redraw_at(canvas, due);
        return;
    }
    Canvas ruler = ruler_for(canvas);
    int padding = pixels(ui, 10);
    int margin = pixels(ui, MARGIN);
    Box box = {.y = button.y + button.height + pixels(ui, 10), .height = pixels(ui, BAR_HEIGHT)};
    box.width = draw_tooltip_line(ui, &ruler, box, command) + padding + pixels(ui, 6);
    box.x = button.x + (button.width - box.width) / 2;
    box.x = CLAMP(box.x, margin, ui->viewport.camera.width - margin - box.width);
    draw_panel(ui, canvas, box);
    draw_tooltip_line(ui, canvas, box_after(box, padding), command);
}

static void draw_button(const Ui *ui, Canvas *canvas, int index)
{
    const Theme *theme = &ui->theme;
    const Command *command = command_named(buttons[index].command);
    Box box = button_box(ui, index);
    bool hovered = command == ui->pointer.hovered;
    if (hovered)
        canvas_box(canvas, box, pixels(ui, 7),
                   colour_faded(theme->text, command == ui->pointer.pressed ? 0.22 : 0.11));

    Icon icon = buttons[index].icon;
    Colour colour = hovered ? theme->text : colour_mix(theme->quiet_text, theme->text, 0.4);
    if (icon == ICON_PLAY) {
        icon = ui->frame.running ? ICON_PAUSE : ICON_PLAY;
        colour = theme->accent;
    }
    int side = pixels(ui, ICON_SIDE);
    int inset = (box.width - side) / 2;
    canvas_icon(canvas, (Box){box.x + inset, box.y + inset, side, side}, icon, colour);

    if (index > 0 && buttons[index].group != buttons[index - 1].group) {
        Box rule = {box.x - pixels(ui, GROUP_GAP / 2.0), box.y + inset, pixels(ui, 1), side};
        canvas_box(canvas, rule, 0, theme->outline);
    }
    if (hovered)
        draw_tooltip(ui, canvas, box, command);
}

void toolbar_draw(const Ui *ui, Canvas *canvas)
{
    draw_panel(ui, canvas, toolbar_box(ui));
    for (int i = 0; i < COUNT(buttons); i++)
        draw_button(ui, canvas, i);
}
