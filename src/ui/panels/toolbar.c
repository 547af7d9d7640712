/* The basics, for someone who has only a mouse. */
#include "ui/panels/panels.h"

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

typedef struct {
    Panel panel;
    bool is_hovered, is_pressed;
    int hovered, pressed;
    Seconds
        hovered_since; /* Over any button: once one has shown its tip, the next does so at once. */
} Toolbar;

static int button_offset(Pen pen, int index)
{
    return pixels(pen, RIM) + index * pixels(pen, BUTTON_SIDE) +
           buttons[index].group * pixels(pen, GROUP_GAP);
}

static Box bar_box(Pen pen)
{
    int end = pixels(pen, BUTTON_SIDE) + pixels(pen, RIM);
    return centred_box(pen, pixels(pen, MARGIN), button_offset(pen, COUNT(buttons) - 1) + end,
                       pixels(pen, RIM) + end);
}

static Box button_box(Pen pen, int index)
{
    Box bar = bar_box(pen);
    int side = pixels(pen, BUTTON_SIDE);
    return (Box){bar.x + button_offset(pen, index), bar.y + pixels(pen, RIM), side, side};
}

static void layout(Panel *panel, App *app, Pen pen)
{
    Toolbar *toolbar = (Toolbar *)panel;
    if (!toolbar->is_hovered)
        toolbar->hovered_since = app->now;
    toolbar->is_hovered = false;
    for (int i = 0; i < COUNT(buttons); i++) {
        if ((pen.can_hover || toolbar->is_pressed) && box_has(button_box(pen, i), pen.pointer)) {
            toolbar->is_hovered = true;
            toolbar->hovered = i;
        }
    }
}

/* A button acts when it is released, if the pointer is still on it. */
static Response take_event(Panel *panel, App *app, const Event *event)
{
    Toolbar *toolbar = (Toolbar *)panel;
    if (event->kind == EVENT_PRESS) {
        toolbar->is_pressed = true;
        toolbar->pressed = event->target;
        return EVENT_HELD;
    }
    if (event->kind == EVENT_RELEASE || event->kind == EVENT_BLUR)
        toolbar->is_pressed = false;
    if (event->kind == EVENT_RELEASE && event->target == toolbar->pressed)
        app_perform(app, app_command(app, buttons[toolbar->pressed].command));
    return EVENT_IGNORED;
}

static int draw_tooltip_line(const App *app, Pen pen, Box line, const Command *command)
{
    int width = draw_label(pen, line, command->title, pen.theme->text) + pixels(pen, 10);
    return width + draw_keys(pen, box_after(line, width), &app->settings.keymap, command);
}

static void draw_tooltip(const Toolbar *toolbar, const App *app, Pen pen)
{
    Seconds due = toolbar->hovered_since + TOOLTIP_DELAY;
    if (pen.now < due) {
        canvas_redraw_at(pen.canvas, due);
        return;
    }
    const Command *command = app_command(app, buttons[toolbar->hovered].command);
    Box button = button_box(pen, toolbar->hovered);
    int padding = pixels(pen, 10);
    int margin = pixels(pen, MARGIN);
    Box box = {.y = button.y + button.height + pixels(pen, 10), .height = pixels(pen, BAR_HEIGHT)};
    box.width = draw_tooltip_line(app, pen_ruler(pen), box, command) + padding + pixels(pen, 6);
    box.x = button.x + (button.width - box.width) / 2;
    box.x = CLAMP(box.x, margin, pen.screen.width - margin - box.width);
    draw_panel(pen, box);
    draw_tooltip_line(app, pen, box_after(box, padding), command);
}

static void draw_icon_button(const Toolbar *toolbar, const App *app, Pen pen, int index)
{
    const Theme *theme = pen.theme;
    Box box = button_box(pen, index);
    add_target(pen, box, index);
    bool hovered = toolbar->is_hovered && toolbar->hovered == index;
    bool pressed = toolbar->is_pressed && toolbar->pressed == index;
    if (hovered)
        canvas_box(pen.canvas, box, pixels(pen, 7),
                   colour_faded(theme->text, pressed ? 0.22 : 0.11));

    Icon icon = buttons[index].icon;
    Colour colour = hovered ? theme->text : colour_mix(theme->quiet_text, theme->text, 0.4);
    if (icon == ICON_PLAY) {
        icon = frame_is_running(&app->frame) ? ICON_PAUSE : ICON_PLAY;
        colour = theme->accent;
    }
    if (!app_enables(app, app_command(app, buttons[index].command)))
        colour = colour_mix(theme->panel, theme->quiet_text, 0.5);
    int side = pixels(pen, ICON_SIDE);
    int inset = (box.width - side) / 2;
    canvas_icon(pen.canvas, (Box){box.x + inset, box.y + inset, side, side}, icon, colour);
    if (index > 0 && buttons[index].group != buttons[index - 1].group) {
        Box divider = {box.x - pixels(pen, GROUP_GAP / 2.0), box.y + inset, pixels(pen, 1), side};
        canvas_box(pen.canvas, divider, 0, theme->outline);
    }
}

static void draw(const Panel *panel, const App *app, Pen pen)
{
    const Toolbar *toolbar = (const Toolbar *)panel;
    if (!show_until(pen, app_hiding_time(app)))
        return;
    draw_panel(pen, bar_box(pen));
    for (int i = 0; i < COUNT(buttons); i++)
        draw_icon_button(toolbar, app, pen, i);
    pen.targets = NULL;
    if (toolbar->is_hovered)
        draw_tooltip(toolbar, app, pen);
}

const PanelType toolbar_panel = {
    .size = sizeof(Toolbar), .layout = layout, .draw = draw, .event = take_event};
