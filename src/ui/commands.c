#include "ui/commands.h"

#include <math.h>
#include <string.h>

static const double ZOOM_STEP = 0.5;
static const double PAN_STEP = 80;

static void ask(Ui *ui, RequestKind kind)
{
    ui_send(ui, (Request){.kind = kind});
}

static void toggle_running(Ui *ui)
{
    ask(ui, REQUEST_TOGGLE_RUNNING);
}

static void step(Ui *ui)
{
    ask(ui, REQUEST_STEP);
}

static void stride(Ui *ui)
{
    ask(ui, REQUEST_STRIDE);
}

static void restart(Ui *ui)
{
    ask(ui, REQUEST_RESTART);
}

static void go_to(Ui *ui)
{
    ui->prompt = (Prompt){.is_open = true};
    ui->shows_help = false;
}

static void set_speed(Ui *ui, Speed speed)
{
    if (ui_send(ui, (Request){.kind = REQUEST_SET_SPEED, .speed = speed}))
        ui->speed = speed;
}

static void faster(Ui *ui)
{
    set_speed(ui, speed_faster(ui->speed, ui->frame.achieved));
}

static void slower(Ui *ui)
{
    set_speed(ui, speed_slower(ui->speed));
}

static void default_speed(Ui *ui)
{
    set_speed(ui, SPEED_DEFAULT);
}

/* The cells in view, but no more of them than there are pixels. */
static void ask_with_view(Ui *ui, RequestKind kind)
{
    Camera camera = ui->viewport.goal;
    camera.zoom = MAX(camera.zoom, 1);
    ui_send(ui, (Request){.kind = kind, .area = camera_cells(&camera)});
}

static void soup(Ui *ui)
{
    ask_with_view(ui, REQUEST_SOUP);
}

static void clear(Ui *ui)
{
    ask(ui, REQUEST_CLEAR);
}

static void next_edge(Ui *ui)
{
    ask_with_view(ui, REQUEST_NEXT_EDGE);
}

static void copy(Ui *ui)
{
    ask(ui, REQUEST_COPY);
}

static void zoom(Ui *ui, double steps)
{
    const Camera *camera = &ui->viewport.goal;
    viewport_zoom_by(&ui->viewport, (Spot){camera->width / 2.0, camera->height / 2.0}, steps);
}

static void zoom_in(Ui *ui)
{
    zoom(ui, ZOOM_STEP);
}

static void zoom_out(Ui *ui)
{
    zoom(ui, -ZOOM_STEP);
}

static void fit(Ui *ui)
{
    viewport_fit(&ui->viewport);
}

static void toggle_following(Ui *ui)
{
    bool follows = ui->viewport.mode != VIEWPORT_FOLLOWING;
    if (follows)
        viewport_follow(&ui->viewport);
    else
        viewport_drag(&ui->viewport, (Spot){0, 0});
    ui_tell(ui, follows ? "Following the pattern" : "No longer following", false);
}

static void look(Ui *ui, int right, int down)
{
    int step = pixels(ui, PAN_STEP);
    viewport_pan(&ui->viewport, (Spot){-right * step, -down * step});
}

static void look_left(Ui *ui)
{
    look(ui, -1, 0);
}

static void look_right(Ui *ui)
{
    look(ui, 1, 0);
}

static void look_up(Ui *ui)
{
    look(ui, 0, -1);
}

static void look_down(Ui *ui)
{
    look(ui, 0, 1);
}

static void toggle_grid(Ui *ui)
{
    ui->shows_grid = !ui->shows_grid;
}

static void toggle_fullscreen(Ui *ui)
{
    ui->host.set_fullscreen(ui->host.context, !ui->is_fullscreen);
}

static void toggle_help(Ui *ui)
{
    ui->shows_help = !ui->shows_help;
    ui->hints_until = -INFINITY;
}

static void escape(Ui *ui)
{
    if (ui->shows_help)
        ui->shows_help = false;
    else if (ui->prompt.is_open)
        ui->prompt.is_open = false;
    else if (is_busy(&ui->frame))
        ask(ui, REQUEST_CANCEL);
    else if (ui->toast.is_failure && ui->toast.until > ui->now)
        ui->toast.until = ui->now;
    else if (ui->is_fullscreen)
        toggle_fullscreen(ui);
}

static void quit(Ui *ui)
{
    ui->host.quit(ui->host.context);
}

enum { ONCE, REPEATS };

// clang-format off
static const Command commands[] = {
    {"play.toggle",     "Run or pause",           toggle_running,    ONCE},
    {"play.step",       "One generation",         step,              REPEATS},
    {"play.stride",     "One step at this speed", stride,            REPEATS},
    {"play.go-to",      "Go to a generation",     go_to,             ONCE},
    {"play.restart",    "Back to the start",      restart,           ONCE},
    {"speed.faster",    "Faster",                 faster,            REPEATS},
    {"speed.slower",    "Slower",                 slower,            REPEATS},
    {"speed.default",   "Default speed",          default_speed,     ONCE},
    {"world.soup",      "New random soup",        soup,              ONCE},
    {"world.clear",     "Clear",                  clear,             ONCE},
    {"world.edge",      "Next kind of edge",      next_edge,         ONCE},
    {"edit.copy",       "Copy as RLE",            copy,              ONCE},
    {"view.zoom-in",    "Zoom in",                zoom_in,           REPEATS},
    {"view.zoom-out",   "Zoom out",               zoom_out,          REPEATS},
    {"view.fit",        "Fit the pattern",        fit,               ONCE},
    {"view.follow",     "Follow the pattern",     toggle_following,  ONCE},
    {"view.left",       NULL,                     look_left,         REPEATS},
    {"view.right",      NULL,                     look_right,        REPEATS},
    {"view.up",         NULL,                     look_up,           REPEATS},
    {"view.down",       NULL,                     look_down,         REPEATS},
    {"view.grid",       "Grid lines",             toggle_grid,       ONCE},
    {"view.fullscreen", "Fullscreen",             toggle_fullscreen, ONCE},
    {"app.help",        "Help",                   toggle_help,       ONCE},
    {"app.escape",      NULL,                     escape,            ONCE},
    {"app.quit",        "Quit",                   quit,              ONCE},
};
// clang-format on

const Command *command_at(int index)
{
    return index < COUNT(commands) ? &commands[index] : NULL;
}

const Command *command_named(const char *name)
{
    for (int i = 0; i < COUNT(commands); i++) {
        if (strcmp(commands[i].name, name) == 0)
            return &commands[i];
    }
    return NULL;
}
