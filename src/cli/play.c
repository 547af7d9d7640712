/* Plain biota, and biota term: joins a front end, an interface and a game. */
#include "catalogue/catalogue.h"
#include "cli/commands.h"
#include "cli/start.h"
#include "document/recovery.h"
#include "frontends/sdl/window.h"
#include "frontends/terminal/terminal.h"
#include "ui/commands.h"

#include <stdlib.h>
#include <unistd.h>

/* Even, so that the middle of the window is the corner of a cell. */
static int cells_across(int pixels, double zoom)
{
    return (int)CLAMP(pixels / zoom, 2, GRID_MAX_SIDE) & ~1;
}

/* A flag wins for this sitting, and is not written to the settings. */
static Settings settings_for(const Options *options, Error *complaint)
{
    Settings settings = settings_load(complaint);
    if (options->theme)
        snprintf(settings.theme, sizeof settings.theme, "%s", options->theme);
    settings.speed = options->speed > 0   ? options->speed
                     : settings.speed > 0 ? settings.speed
                                          : SPEED_DEFAULT.rate;
    settings.window = options->window.width ? options->window : settings.window;
    settings.scale = options->ui_scale > 0 ? options->ui_scale : settings.scale;
    complain(complaint);
    return settings;
}

static ShowSetup show_for(Options *options, const Settings *settings)
{
    if (!options->has_seed)
        options->seed = (uint64_t)time(NULL) << 24 ^ (uint64_t)getpid();
    return (ShowSetup){options->seed,   options->rule ? options->rule : rule_life(),
                       options->speed,  options->engine_options,
                       settings->theme, .is_calm = settings->is_calm};
}

/* Empty unless there is some, and the options say nothing of what to start with. */
static Path work_to_reopen(const Options *options)
{
    Path path = {""};
    if (options->pattern || options->empty || options->soup.width || options->rule ||
        options->has_grid || options->has_seed || options->has_density)
        return path;
    int count;
    Unsaved *list = recovery_list(&count);
    for (int i = count - 1; i >= 0; i--)
        path = list[i].is_shelved ? path : list[i].path;
    free(list);
    return path;
}

typedef struct {
    const FrontEnd *front_end;
    UiSetup ui;
    Start start;
    Path unsaved;
    Error notice;
} Sitting;

static Session *start_session(const Sitting *sitting, const Options *options, Error *error)
{
    const char *pattern = options->pattern;
    Phrase name =
        pattern ? library_title(pattern) : phrase_of("%s", options->empty ? "Untitled" : "Soup");
    GameSetup setup = {
        .engine_options = options->engine_options,
        .name = name.text,
        .path = pattern && path_is_file(pattern) ? pattern : NULL,
        .is_lossy = sitting->start.is_lossy,
        .running = !options->paused && !options->empty && (!pattern || options->speed > 0),
        .speed = {.rate = sitting->ui.settings.speed},
        .density = options->density,
        .seed = options->seed,
        .clock = machine_time,
    };
    Game *game = game_create(sitting->start.universe, &setup, error);
    return game ? session_create(game, error) : NULL;
}

/* Takes over the universe. */
static bool play(Sitting *sitting, const Options *options, Error *error)
{
    const FrontEnd *front_end = sitting->front_end;
    Session *session = sitting->ui.session = start_session(sitting, options, error);
    front_end->describe(front_end->context, &sitting->ui);
    Ui *ui = session ? ui_create(&sitting->ui, machine_time(), error) : NULL;
    if (ui && *sitting->unsaved.text)
        session_send(session, (Request){REQUEST_REOPEN, .text = sitting->unsaved.text}, error);
    bool played = ui && session_start_thread(session, front_end->wake, front_end->context, error);
    if (played) {
        ui_tell(ui, sitting->notice.message, true);
        played = front_end->run(front_end->context, ui, error);
    }
    ui_destroy(ui);
    session_destroy(session);
    return played;
}

static ExitStatus start_and_play(Sitting *sitting, const Options *options, Error *error)
{
    const FrontEnd *front_end = sitting->front_end;
    UiSetup *ui = &sitting->ui;
    front_end->describe(front_end->context, ui);
    ui->zoom = options->zoom;
    double zoom = options->zoom > 0 ? options->zoom : ui_default_zoom(ui->scale);
    Size fit = {cells_across(ui->width, zoom), cells_across(ui->height, zoom)};
    Options blank = {.empty = true,
                     .density = options->density,
                     .seed = options->seed,
                     .engine_options = options->engine_options};

    Watch watch = {front_end->wait, front_end->context};
    options = *sitting->unsaved.text ? &blank : options;
    if (start_universe(options, fit, &watch, &sitting->start, error)) {
        sitting->notice =
            *sitting->start.warning.message ? sitting->start.warning : sitting->notice;
        if (!ui->host.is_terminal)
            complain(&sitting->start.warning);
        return play(sitting, options, error) ? EXIT_DONE : EXIT_FAILED;
    }
    if (watch_wants_stop(&watch))
        return EXIT_DONE;
    if (!options->pattern || isatty(STDERR_FILENO) || ui->host.is_terminal)
        return EXIT_FAILED;

    /* Started from a file manager, the window is the only place where the cause will be seen. */
    sitting->notice = *error;
    complain(error);
    error->message[0] = '\0';
    if (start_universe(&blank, fit, NULL, &sitting->start, error))
        play(sitting, &blank, error);
    return EXIT_FAILED;
}

/* It closes the front end. */
static ExitStatus sit(Sitting *sitting, const Options *options, Error *error)
{
    const FrontEnd *front_end = sitting->front_end;
    ExitStatus status = EXIT_DONE;
    if (!options->screensaver) {
        sitting->unsaved = work_to_reopen(options);
        status = start_and_play(sitting, options, error);
    } else if (!front_end->run_show(front_end->context, error)) {
        status = EXIT_FAILED;
    }
    front_end->close(front_end->context);
    return status;
}

/* xscreensaver names its window in the environment. */
static ExitStatus run_hosted(const Options *options, const ShowSetup *show, Error *error)
{
    const char *named = getenv("XSCREENSAVER_WINDOW");
    unsigned long host = options->window_id ? options->window_id
                         : named            ? strtoul(named, NULL, 0)
                                            : 0;
    if (!host) {
        error_set(error,
                  "--root is for xscreensaver, which sets XSCREENSAVER_WINDOW; try --screensaver");
        return EXIT_FAILED;
    }
    return window_run_hosted(host, show, error) ? EXIT_DONE : EXIT_FAILED;
}

ExitStatus command_window(Options *options, Error *error)
{
    FrontEnd front_end;
    Sitting sitting = {.front_end = &front_end};
    Settings *settings = &sitting.ui.settings;
    *settings = settings_for(options, &sitting.notice);
    WindowSetup setup = {*settings, options->fullscreen || options->screensaver,
                         show_for(options, settings)};
    if (options->root || options->window_id)
        return run_hosted(options, &setup.show, error);
    return window_open(&front_end, &setup, error) ? sit(&sitting, options, error) : EXIT_FAILED;
}

ExitStatus command_term(Options *options, Error *error)
{
    FrontEnd front_end;
    Sitting sitting = {.front_end = &front_end};
    Settings *settings = &sitting.ui.settings;
    *settings = settings_for(options, &sitting.notice);
    /* Ctrl+Z is the shell's here, and a terminal cannot tell Ctrl+Shift from Ctrl. */
    const char *const additions[][2] = {{"app.quit", "Q Ctrl+Q"},
                                        {"edit.undo", "U"},
                                        {"file.save-as", "Shift+S"},
                                        {"file.unsaved", "Shift+R"}};
    for (int i = 0; i < COUNT(additions); i++)
        keymap_bind(&settings->keymap, command_named(additions[i][0]), additions[i][1], error);
    ShowSetup show = show_for(options, settings);
    return terminal_open(&front_end, &show, error) ? sit(&sitting, options, error) : EXIT_FAILED;
}
