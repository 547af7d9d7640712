/* Moving through time: running, stepping, rewinding and undoing. */
#include "session/game_state.h"

#include <math.h>

/* A move by hand that takes longer goes on as a journey, which other requests need not wait for. */
static const Seconds QUICK_MOVE = 0.05;

void travel_set_running(Game *game, bool running)
{
    game->running = running;
    game->journey.is_under_way = game->is_replaying = false;
    pacer_start(&game->pacer, info_of(game)->generation, game->setup.clock());
}

/* Keeps the history and the recovery file going in the middle of a long advance. */
typedef struct {
    Game *game;
    const Watch *watch;
    Seconds since;
} Escort;

static void note_progress(const Escort *escort)
{
    Game *game = escort->game;
    history_note(game->history, game->universe, machine_time() - escort->since, game->is_replaying);
}

static bool escort_wants_stop(void *context)
{
    Escort *escort = context;
    note_progress(escort);
    filing_tend(escort->game);
    bool wants_stop = watch_wants_stop(escort->watch);
    escort->since = machine_time();
    return wants_stop;
}

static bool advance(Game *game, Generation target, const Watch *watch, Error *error)
{
    Generation now = info_of(game)->generation;
    if (!history_settle(game->history, game->universe, error))
        return false;
    if (history_has_edit_between(game->history, now, target)) {
        if (!history_prepare(game->history, game->universe, error))
            return false;
        filing_flush(game);
        history_set_aside(game->history, bookmark_of(game));
        game_tell(game, "Going on without the later edits; Undo brings them back", false);
    }
    Escort escort = {game, watch, machine_time()};
    bool advanced = true;
    while (advanced && info_of(game)->generation < target && !escort_wants_stop(&escort))
        advanced = universe_advance_until(game->universe, target - info_of(game)->generation,
                                          (Stop){NULL, machine_time() + 0.002}, error);
    note_progress(&escort);
    return advanced;
}

/* A replay goes in ever shorter legs, to leave keyframes for the steps back that may follow. */
static bool travel_one_leg(Game *game, const Watch *watch, Error *error)
{
    Generation now = info_of(game)->generation;
    Generation leg = game->journey.to - now;
    while (game->is_replaying && (leg & (leg - 1)))
        leg &= leg - 1;
    bool advanced = advance(game, now + leg, watch, error);
    if (!advanced || info_of(game)->generation == game->journey.to) {
        travel_set_running(game, false);
        game->has_changed = true;
    }
    return advanced;
}

static bool is_past(void *deadline)
{
    return machine_time() > *(Seconds *)deadline;
}

static bool set_off(Game *game, Generation target, bool is_replay, Error *error)
{
    Generation now = info_of(game)->generation;
    editing_let_go(game);
    travel_set_running(game, false);
    game->journey = (Journey){target > now, now, target};
    game->is_replaying = is_replay && target > now;

    Seconds deadline = machine_time() + QUICK_MOVE;
    for (bool is_late = false; game->journey.is_under_way && !is_late;
         is_late = is_past(&deadline)) {
        if (!travel_one_leg(game, &(Watch){is_past, &deadline}, error))
            return false;
    }
    return true;
}

/* Goes to a generation of the timeline, from the present one if that `is_on_it` and is nearest. */
static bool seek(Game *game, Generation target, bool is_on_it, Error *error)
{
    History *history = game->history;
    if (!history_settle(history, game->universe, error))
        return false;
    Generation now = info_of(game)->generation;
    World base = history_base(history, target);
    bool can_go_on = is_on_it && base.generation <= now && now <= target;
    return (can_go_on || game_load_world(game, &base, error)) &&
           set_off(game, target, target <= history_timeline(history).last, error);
}

/* Where the user is, or will be once a replay has caught up. */
static Generation destination(const Game *game)
{
    return game->is_replaying ? game->journey.to : info_of(game)->generation;
}

bool on_toggle_running(Game *game, const Request *request, Error *error)
{
    (void)request, (void)error;
    travel_set_running(game, !game->running && !game->journey.is_under_way);
    return true;
}

bool on_set_speed(Game *game, const Request *request, Error *error)
{
    (void)error;
    pacer_set_speed(&game->pacer, request->speed, info_of(game)->generation, game->setup.clock());
    return true;
}

bool on_step(Game *game, const Request *request, Error *error)
{
    (void)request;
    return set_off(game, destination(game) + 1, game->is_replaying, error);
}

bool on_stride(Game *game, const Request *request, Error *error)
{
    (void)request;
    return set_off(game, destination(game) + speed_step(game->pacer.speed), false, error);
}

bool on_back(Game *game, const Request *request, Error *error)
{
    (void)request;
    if (destination(game) > history_timeline(game->history).first)
        return seek(game, destination(game) - 1, true, error);
    travel_set_running(game, false);
    game_tell(game, "This is the start", false);
    return true;
}

bool on_go_to(Game *game, const Request *request, Error *error)
{
    Generation first = history_timeline(game->history).first;
    if (request->generation < first)
        return FAIL(error, "This run began at generation %s",
                    digits_grouped(wide_digits(first)).text);
    return seek(game, request->generation, true, error);
}

bool on_restart(Game *game, const Request *request, Error *error)
{
    (void)request;
    game->news.replaced = true;
    return seek(game, history_timeline(game->history).first, true, error);
}

bool on_cancel(Game *game, const Request *request, Error *error)
{
    (void)request, (void)error;
    game->journey.is_under_way = game->is_replaying = false;
    return true;
}

bool on_suspend(Game *game, const Request *request, Error *error)
{
    (void)error;
    game->is_suspended = request->is_on;
    pacer_start(&game->pacer, info_of(game)->generation, game->setup.clock());
    return true;
}

typedef bool Swap(History *history, Bookmark *bookmark);

static bool change_timeline(Game *game, Swap *swap, Swap *swap_back, const char *if_none,
                            Error *error)
{
    if (!history_settle(game->history, game->universe, error))
        return false;
    int document = chapter_of(game).document;
    Bookmark bookmark = {destination(game), game->selection};
    if (!swap(game->history, &bookmark)) {
        game_tell(game, if_none, false);
        return true;
    }

    Rect area = grid_area(info_of(game)->grid);
    World base = history_base(game->history, bookmark.generation);
    if (!game_load_world(game, &base, error)) {
        swap_back(game->history, &bookmark);
        return false;
    }
    game->selection = bookmark.selection;
    if (chapter_of(game).document != document) {
        game->news.replaced = true;
        game->news.reframed |=
            !grid_is_finite(base.grid) || !rect_equal(area, grid_area(base.grid));
    }
    return set_off(game, bookmark.generation, true, error);
}

bool on_undo(Game *game, const Request *request, Error *error)
{
    (void)request;
    return change_timeline(game, history_undo, history_redo, "There is nothing to undo", error);
}

bool on_redo(Game *game, const Request *request, Error *error)
{
    (void)request;
    return change_timeline(game, history_redo, history_undo, "There is nothing to redo", error);
}

static bool run_one_step(Game *game, const Watch *watch, Error *error)
{
    Generation before = info_of(game)->generation;
    bool advanced = advance(game, before + speed_step(game->pacer.speed), watch, error);
    pacer_record(&game->pacer, info_of(game)->generation - before, game->setup.clock());
    if (!advanced)
        travel_set_running(game, false);
    return advanced;
}

Seconds travel_work(Game *game, const Watch *watch)
{
    bool is_held = game->in_stroke || !rect_is_empty(game->lifted) || game->is_suspended;
    if (is_held || !(game->running || game->journey.is_under_way))
        return INFINITY;
    if (game->running && game->setup.clock() < pacer_next(&game->pacer))
        return pacer_next(&game->pacer);

    Error error;
    if (!(game->running ? run_one_step : travel_one_leg)(game, watch, &error))
        game_tell(game, error.message, true);
    return game->setup.clock();
}
