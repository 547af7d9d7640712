#include "ui/commands.h"

#include "ui/browser.h"
#include "ui/files.h"
#include "ui/panels.h"
#include "ui/pointer.h"
#include "ui/questions.h"

#include <math.h>
#include <stdlib.h>

static const double ZOOM_STEP = 0.5;
static const double PAN_STEP = 80;
static const double SCALE_STEP = 0.25;

static void ask(Ui *ui, int kind)
{
    ui_ask(ui, (RequestKind)kind);
}

/* The cells in view, but no more of them than there are pixels. */
static void ask_with_view(Ui *ui, int kind)
{
    Camera camera = ui->viewport.goal;
    camera.zoom = MAX(camera.zoom, 1);
    ui_send(ui, (Request){(RequestKind)kind, .area = camera_cells(&camera)});
}

static void change_speed(Ui *ui, int direction)
{
    Speed speed = direction > 0   ? speed_faster(ui->speed, ui->frame.achieved)
                  : direction < 0 ? speed_slower(ui->speed)
                                  : SPEED_DEFAULT;
    if (!ui_send(ui, (Request){REQUEST_SET_SPEED, .speed = speed}))
        return;
    ui->speed = speed;
    /* The next pattern is unlikely to be one that can leap. */
    ui->settings.speed = speed.leap > 0 ? INFINITY : speed.rate;
    ui_apply_settings(ui);
}

static void select_all(Ui *ui, int unused)
{
    (void)unused;
    ui_send(ui, (Request){REQUEST_SELECT, .is_on = true});
}

static void paste(Ui *ui, int unused)
{
    (void)unused;
    char *text = ui->host.get_clipboard(ui->host.context);
    if (text && *text)
        ui_send(ui, (Request){REQUEST_PASTE, .text = text});
    else
        ui_tell(ui, "The clipboard has no text", true);
    free(text);
}

static void turn(Ui *ui, int how)
{
    ui_send(ui, (Request){REQUEST_TURN, .turn = (Turn)how});
}

static void zoom(Ui *ui, int direction)
{
    const Camera *camera = &ui->viewport.goal;
    viewport_zoom_by(&ui->viewport, (Spot){camera->width / 2.0, camera->height / 2.0},
                     direction * ZOOM_STEP);
}

static void fit(Ui *ui, int keeps_following)
{
    if (!keeps_following) {
        viewport_fit(&ui->viewport);
    } else if (ui->viewport.mode != VIEWPORT_FOLLOWING) {
        viewport_follow(&ui->viewport);
        ui_tell(ui, "Following the pattern", false);
    } else {
        viewport_drag(&ui->viewport, (Spot){0, 0});
        ui_tell(ui, "No longer following", false);
    }
}

static void look_across(Ui *ui, int direction)
{
    viewport_pan(&ui->viewport, (Spot){-direction * pixels(ui, PAN_STEP), 0});
}

static void look_down(Ui *ui, int direction)
{
    viewport_pan(&ui->viewport, (Spot){0, -direction * pixels(ui, PAN_STEP)});
}

enum { GRID_LINES, GRAPH, FULLSCREEN, MOTION };

static void toggle(Ui *ui, int what)
{
    ui->shows_grid ^= what == GRID_LINES;
    ui->graph.is_shown ^= what == GRAPH;
    if (what == FULLSCREEN)
        ui->host.set_fullscreen(ui->host.context, !ui->is_fullscreen);
    if (what == MOTION) {
        ui->settings.is_calm = !ui->settings.is_calm;
        ui_apply_settings(ui);
        ui_tell(ui,
                ui->settings.is_calm ? "Motion and fades are reduced" : "Motion and fades are on",
                false);
    }
}

static void next_theme(Ui *ui, int unused)
{
    (void)unused;
    ThemeNames list = theme_names();
    int next = 0;
    for (int i = 0; i + 1 < list.count; i++)
        next = same_name(list.names[i], ui->theme.name) ? i + 1 : next;
    memcpy(ui->settings.theme, list.names[next], sizeof ui->settings.theme);
    ui_tell(ui, phrase_of("Theme: %s", list.names[next]).text, false);
    ui_apply_settings(ui);
}

static void change_scale(Ui *ui, int direction)
{
    ui->settings.scale = ui->host.change_scale(ui->host.context, direction * SCALE_STEP);
    ui_apply_settings(ui);
}

enum { HELP, NOTES };

static void show(Ui *ui, int which)
{
    const Modal *modal = which == HELP ? &help_modal : &notes_modal;
    ui_open(ui, ui->modal == modal ? NULL : modal);
}

static void escape(Ui *ui, int unused)
{
    (void)unused;
    Gesture gesture = ui->pointer.gesture;
    if (gesture == GESTURE_MOVE || gesture == GESTURE_SELECT)
        pointer_abandon(ui);
    else if (ui->frame.has_ghost)
        ui_ask(ui, REQUEST_DISMISS);
    else if (is_busy(&ui->frame))
        ui_ask(ui, REQUEST_CANCEL);
    else if (!rect_is_empty(ui->frame.selection))
        ui_ask(ui, REQUEST_SELECT);
    else if (ui->toast.is_failure && ui->toast.until > ui->now)
        ui->toast.until = ui->now;
    else if (ui->is_fullscreen)
        toggle(ui, FULLSCREEN);
}

static void start_show(Ui *ui, int unused)
{
    (void)unused;
    ui->host.start_show(ui->host.context);
}

static void quit(Ui *ui, int unused)
{
    (void)unused;
    ui->host.quit(ui->host.context);
}

// clang-format off
static const Command commands[] = {
    {"play.toggle",      "Run or pause",           "Space Enter",         ask,              REQUEST_TOGGLE_RUNNING, PLAIN},
    {"play.step",        "One generation",         "N .",                 ask,              REQUEST_STEP,           REPEATS},
    {"play.back",        "One back",               "B , Backspace",       ask,              REQUEST_BACK,           REPEATS},
    {"play.stride",      "One step at this speed", "Tab",                 ask,              REQUEST_STRIDE,         REPEATS},
    {"play.go-to",       "Go to a generation",     "Ctrl+G",              question_put,     QUESTION_GENERATION,    PLAIN},
    {"play.restart",     "Back to the start",      "R",                   ask,              REQUEST_RESTART,        PLAIN},
    {"speed.faster",     "Faster",                 "+ =",                 change_speed,     1,                      REPEATS},
    {"speed.slower",     "Slower",                 "-",                   change_speed,     -1,                     REPEATS},
    {"speed.default",    "Default speed",          "0",                   change_speed,     0,                      PLAIN},
    {"world.library",    "Pattern library",        "P",                   browser_open,     0,                      PLAIN},
    {"world.soup",       "New random soup",        "S",                   ask_with_view,    REQUEST_SOUP,           PLAIN},
    {"world.clear",      "Clear",                  "Delete",              ask,              REQUEST_CLEAR,          PLAIN},
    {"world.edge",       "Next kind of edge",      "W",                   ask_with_view,    REQUEST_NEXT_EDGE,      PLAIN},
    {"world.rule",       "Change the rule",        "",                    question_put,     QUESTION_RULE,          PLAIN},
    {"world.grid",       "Change the grid's size or edges", "",           question_put,     QUESTION_GRID,          PLAIN},
    {"world.density",    "Change the soup's density", "",                 question_put,     QUESTION_DENSITY,       PLAIN},
    {"world.identify",   "Identify",               "I",                   ask,              REQUEST_IDENTIFY,       PLAIN},
    {"world.notes",      "About this pattern",     "Shift+I",             show,             NOTES,                  NEEDS_WINDOW},
    {"world.graph",      "Population graph",       "Shift+G",             toggle,           GRAPH,                  NEEDS_WINDOW},
    {"edit.undo",        "Undo",                   "Ctrl+Z",              ask,              REQUEST_UNDO,           REPEATS},
    {"edit.redo",        "Redo",                   "Ctrl+Y Ctrl+Shift+Z", ask,              REQUEST_REDO,           REPEATS},
    {"edit.select-all",  "Select all",             "Ctrl+A",              select_all,       0,                      NEEDS_WINDOW},
    {"edit.cut",         "Cut",                    "Ctrl+X",              ask,              REQUEST_CUT,            NEEDS_WINDOW},
    {"edit.copy",        "Copy",                   "Ctrl+C",              ask,              REQUEST_COPY,           NEEDS_WINDOW},
    {"edit.paste",       "Paste",                  "Ctrl+V",              paste,            0,                      NEEDS_WINDOW},
    {"edit.turn-right",  "Rotate right",           ">",                   turn,             TURN_RIGHT,             PLAIN},
    {"edit.turn-left",   "Rotate left",            "<",                   turn,             TURN_LEFT,              PLAIN},
    {"edit.flip-x",      "Flip left and right",    "X",                   turn,             TURN_FLIP_X,            PLAIN},
    {"edit.flip-y",      "Flip top and bottom",    "Y",                   turn,             TURN_FLIP_Y,            PLAIN},
    {"file.new",         "New",                    "Ctrl+N",              ask,              REQUEST_NEW,            PLAIN},
    {"file.open",        "Open a file",            "Ctrl+O",              files_open,       0,                      PLAIN},
    {"file.recent",      "Open a recent file",     "Ctrl+R",              files_offer,      FILES_RECENT,           PLAIN},
    {"file.unsaved",     "Reopen unsaved work",    "Ctrl+Shift+R",        files_offer,      FILES_UNSAVED,          PLAIN},
    {"file.save",        "Save",                   "Ctrl+S",              files_save,       false,                  PLAIN},
    {"file.save-as",     "Save as",                "Ctrl+Shift+S",        files_save,       true,                   PLAIN},
    {"file.picture",     "Save a picture",         "F12",                 files_photograph, 0,                      NEEDS_WINDOW},
    {"view.zoom-in",     "Zoom in",                "]",                   zoom,             1,                      REPEATS},
    {"view.zoom-out",    "Zoom out",               "[",                   zoom,             -1,                     REPEATS},
    {"view.fit",         "Fit the pattern",        "F",                   fit,              false,                  PLAIN},
    {"view.follow",      "Follow the pattern",     "Shift+F",             fit,              true,                   PLAIN},
    {"view.left",        "Pan left",               "Left",                look_across,      -1,                     REPEATS | UNLISTED},
    {"view.right",       "Pan right",              "Right",               look_across,      1,                      REPEATS | UNLISTED},
    {"view.up",          "Pan up",                 "Up",                  look_down,        -1,                     REPEATS | UNLISTED},
    {"view.down",        "Pan down",               "Down",                look_down,        1,                      REPEATS | UNLISTED},
    {"view.grid",        "Grid lines",             "G",                   toggle,           GRID_LINES,             NEEDS_WINDOW},
    {"view.theme",       "Next theme",             "C",                   next_theme,       0,                      PLAIN},
    {"view.motion",      "Reduce motion and fades, or restore them", "",  toggle,           MOTION,                 PLAIN},
    {"view.larger",      "Larger text and buttons", "",                   change_scale,     1,                      NEEDS_WINDOW},
    {"view.smaller",     "Smaller text and buttons", "",                  change_scale,     -1,                     NEEDS_WINDOW},
    {"view.fullscreen",  "Fullscreen",             "F11 Alt+Enter",       toggle,           FULLSCREEN,             NEEDS_WINDOW},
    {"view.screensaver", "Screensaver",            "V",                   start_show,       0,                      PLAIN},
    {"app.palette",      "All commands",           "Ctrl+K Ctrl+Shift+P", question_put,     QUESTION_COMMAND,       PLAIN},
    {"app.help",         "Help",                   "H ? F1",              show,             HELP,                   PLAIN},
    {"app.escape",       "Cancel",                 "Esc",                 escape,           0,                      UNLISTED},
    {"app.quit",         "Quit",                   "Ctrl+Q",              quit,             0,                      PLAIN},
};
// clang-format on
_Static_assert(COUNT(commands) <= MOST_COMMANDS, "the key map has no room");

const Command *command_at(int index)
{
    return index < COUNT(commands) ? &commands[index] : NULL;
}

const Command *command_named(const char *name)
{
    for (int i = 0; i < COUNT(commands); i++) {
        if (same_name(commands[i].name, name))
            return &commands[i];
    }
    return NULL;
}

static bool applies(const Ui *ui, const Command *command)
{
    return !(command->traits & NEEDS_WINDOW && ui->host.is_terminal);
}

bool command_is_listed(const Ui *ui, const Command *command)
{
    return applies(ui, command) && !(command->traits & UNLISTED);
}

void command_perform(Ui *ui, const Command *command)
{
    if (!applies(ui, command))
        return;
    if (ui->modal && command->action != show)
        ui_open(ui, NULL);
    command->action(ui, command->argument);
}

Phrase command_keys(const Ui *ui, const Command *command)
{
    Phrase keys = {""};
    for (int i = 0; keymap_key(&ui->settings.keymap, command, i); i++)
        keys = phrase_of("%s%s%s", keys.text, i > 0 ? "   " : "",
                         keymap_key(&ui->settings.keymap, command, i));
    return keys;
}
