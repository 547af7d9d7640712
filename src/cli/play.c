/* Plain biota: joins a window, an interface and a game. */
#include "base/text.h"
#include "cli/commands.h"
#include "cli/start.h"
#include "window/window.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

/* Even, so that the middle of the window is the corner of a cell. */
static int cells_across(int pixels, double zoom)
{
    return (int)CLAMP(pixels / zoom, 2, GRID_MAX_SIDE) & ~1;
}

static const char *name_of(const Options *options)
{
    if (!options->pattern)
        return options->empty ? "Untitled" : "Soup";
    return strcmp(options->pattern, "-") == 0 ? "Untitled" : path_name(options->pattern);
}

static Session *start_session(Universe *universe, const Options *options, Speed speed, Error *error)
{
    bool waits = options->paused || options->empty || (options->pattern && options->speed == 0);
    GameSetup setup = {
        .tuning = options->tuning,
        .name = name_of(options),
        .running = !waits,
        .speed = speed,
        .density = options->density,
        .seed = options->seed,
        .clock = machine_time,
    };
    Game *game = game_create(universe, &setup, error);
    return game ? session_create(game, error) : NULL;
}

/* Takes over the universe. */
static bool play(Window *window, Universe *universe, const Options *options, const Error *notice,
                 Error *error)
{
    UiSetup setup = {.zoom = options->zoom};
    window_describe(window, &setup);
    setup.speed = options->speed > 0 ? (Speed){.rate = options->speed} : SPEED_DEFAULT;
    setup.session = start_session(universe, options, setup.speed, error);

    Ui *ui = setup.session ? ui_create(&setup, machine_time(), error) : NULL;
    bool started = ui && session_start_thread(setup.session, window_wake, window, error);
    if (started) {
        ui_tell(ui, notice->message, true);
        window_run(window, ui);
    }
    ui_destroy(ui);
    session_destroy(setup.session);
    return started;
}

static ExitStatus start_and_play(Window *window, const Options *options, Error *error)
{
    UiSetup screen;
    window_describe(window, &screen);
    double zoom = options->zoom > 0 ? options->zoom : ui_default_zoom(screen.scale);
    Size fit = {cells_across(screen.width, zoom), cells_across(screen.height, zoom)};

    Error notice;
    Universe *universe =
        start_universe(options, fit, &(Watch){window_wait, window}, &notice, error);
    if (!universe && window_is_quitting(window))
        return EXIT_DONE;
    if (universe) {
        complain(&notice);
        return play(window, universe, options, &notice, error) ? EXIT_DONE : EXIT_FAILED;
    }
    if (!options->pattern || isatty(STDERR_FILENO))
        return EXIT_FAILED;

    /* Started from a file manager, the window is the only place where the cause will be seen. */
    notice = *error;
    complain(&notice);
    error->message[0] = '\0';
    Options blank = {.empty = true, .density = options->density, .tuning = options->tuning};
    Error unused;
    universe = start_universe(&blank, fit, NULL, &unused, error);
    if (universe)
        play(window, universe, &blank, &notice, error);
    return EXIT_FAILED;
}

ExitStatus command_window(Options *options, Error *error)
{
    if (!options->has_seed)
        options->seed = (uint64_t)time(NULL) << 24 ^ (uint64_t)getpid();
    WindowSetup setup = {options->window.width, options->window.height, options->fullscreen,
                         options->ui_scale};
    Window *window = window_open(&setup, error);
    ExitStatus status = window ? start_and_play(window, options, error) : EXIT_FAILED;
    window_close(window);
    return status;
}
