#include "session/game_state.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MOST_HISTORY (256 * MEGABYTE)

/* More would never be read on a screen. */
enum { MOST_NOTES_SHOWN = 32 * 1024 };

size_t game_history_budget(EngineOptions engine_options)
{
    return MIN(engine_options.memory / 8, MOST_HISTORY);
}

Game *game_create(Universe *universe, const GameSetup *setup, Error *error)
{
    Game *game = allocate(sizeof *game, error);
    if (!game) {
        universe_destroy(universe);
        return NULL;
    }
    game->setup = *setup;
    game->universe = universe;
    game->seeds = (Random){setup->seed};
    game->pacer.speed = setup->speed;
    game->recovery_is_due = INFINITY;
    game->has_changed = game->news.replaced = game->news.reframed = true;
    game->history = history_create(info_of(game)->generation,
                                   game_history_budget(setup->engine_options), error);
    if (!game->history ||
        !filing_add_record(game, setup->name, setup->path, setup->is_lossy, error)) {
        game_destroy(game);
        return NULL;
    }
    travel_set_running(game, setup->running);
    return game;
}

static void release_news(News *news)
{
    free(news->clipboard);
    free(news->notes);
    raster_release(&news->ghost);
}

void game_destroy(Game *game)
{
    if (!game)
        return;
    filing_release(game);
    history_destroy(game->history);
    universe_destroy(game->universe);
    pattern_destroy(game->ghost);
    release_news(&game->news);
    free(game);
}

void game_tell(Game *game, const char *message, bool is_failure)
{
    if (*message && (is_failure || !game->news.is_failure)) {
        error_set(&game->news.notice, "%s", message);
        game->news.is_failure = is_failure;
        game->has_changed = true;
    }
}

bool game_load_world(Game *game, const World *world, Error *error)
{
    /* An engine that was asked for at the start must not keep the user from other grids. */
    EngineOptions engine_options = game->setup.engine_options;
    if (engine_options.engine && !engine_options.engine->supports(world->grid))
        engine_options.engine = NULL;
    Universe *universe = universe_create(world, engine_options, error);
    if (!universe)
        return false;

    editing_let_go(game);
    if (rule_states(world->rule) != rule_states(info_of(game)->rule))
        on_dismiss(game, NULL, error);
    if (grid_is_finite(info_of(game)->grid))
        game->last_finite_grid = info_of(game)->grid;
    universe_destroy(game->universe);
    game->universe = universe;
    game->selection = rect_intersection(game->selection, grid_area(world->grid));
    return true;
}

static bool on_set_density(Game *game, const Request *request, Error *error)
{
    (void)error;
    game->setup.density = request->density;
    return true;
}

static Handler *const handlers[REQUEST_KINDS] = {
    [REQUEST_TOGGLE_RUNNING] = on_toggle_running,
    [REQUEST_SET_SPEED] = on_set_speed,
    [REQUEST_STEP] = on_step,
    [REQUEST_STRIDE] = on_stride,
    [REQUEST_BACK] = on_back,
    [REQUEST_GO_TO] = on_go_to,
    [REQUEST_RESTART] = on_restart,
    [REQUEST_CANCEL] = on_cancel,
    [REQUEST_SUSPEND] = on_suspend,
    [REQUEST_UNDO] = on_undo,
    [REQUEST_REDO] = on_redo,
    [REQUEST_NEW] = on_new,
    [REQUEST_OPEN] = on_open,
    [REQUEST_REOPEN] = on_reopen,
    [REQUEST_SAVE] = on_save,
    [REQUEST_SET_RULE] = on_set_rule,
    [REQUEST_SET_GRID] = on_set_grid,
    [REQUEST_NEXT_EDGE] = on_next_edge,
    [REQUEST_SET_DENSITY] = on_set_density,
    [REQUEST_SELECT] = on_select,
    [REQUEST_CLEAR] = on_clear,
    [REQUEST_SOUP] = on_soup,
    [REQUEST_COPY] = on_copy,
    [REQUEST_CUT] = on_cut,
    [REQUEST_TURN] = on_turn,
    [REQUEST_IDENTIFY] = on_identify,
    [REQUEST_PASTE] = on_paste,
    [REQUEST_STAMP] = on_stamp,
    [REQUEST_LIFT] = on_lift,
    [REQUEST_PLACE] = on_place,
    [REQUEST_DISMISS] = on_dismiss,
    [REQUEST_STROKE_BEGIN] = on_stroke_begin,
    [REQUEST_STROKE_LINE] = on_stroke_line,
    [REQUEST_STROKE_END] = on_stroke_end,
};

void game_set_cancel(Game *game, const Cancel *cancel)
{
    game->cancel = cancel;
}

void game_apply(Game *game, const Request *request, const Watch *watch)
{
    Error error;
    game->watch = watch;
    bool applied = handlers[request->kind](game, request, &error);
    /* A chore that the user has stopped needs no excuse. */
    bool was_chore = game->chore != CHORE_NONE;
    game->chore = CHORE_NONE;
    if (!applied && !(was_chore && watch_wants_stop(watch)))
        game_tell(game, error.message, true);
    game->has_changed = true;
}

Seconds game_work(Game *game, const Watch *watch)
{
    Seconds next_step = travel_work(game, watch);
    Seconds next_tending = filing_tend(game);
    return MIN(next_step, next_tending);
}

Seconds game_time(const Game *game)
{
    return game->setup.clock();
}

bool game_has_changed(const Game *game)
{
    return game->has_changed || game->shown != info_of(game)->generation;
}

void game_fill_frame(Game *game, View view, Frame *frame)
{
    Error error;
    if (!universe_rasterise(game->universe, view, &frame->raster, &error))
        game_tell(game, error.message, true);
    rule_release(frame->info.rule);
    frame->info = *info_of(game);
    rule_share(frame->info.rule);
    frame->extent = universe_extent(game->universe);
    frame->document = filing_document(game);
    frame->timeline = history_timeline(game->history);
    frame->timeline.last = MAX(frame->timeline.last, frame->info.generation);
    frame->selection = game->selection;
    frame->has_ghost = game->ghost != NULL;
    frame->density = game->setup.density;
    frame->running = (game->running || (game->journey.is_under_way && !game->is_replaying)) &&
                     game->chore == CHORE_NONE;
    frame->journey = game->journey;
    frame->chore = game->chore;
    pacer_measure(&game->pacer, frame->info.generation, game->setup.clock());
    frame->achieved = game->pacer.achieved;

    const char *notes = universe_notes(game->universe);
    if (game->news.replaced && notes)
        game->news.notes = strndup(notes, MOST_NOTES_SHOWN);
    release_news(&frame->news);
    frame->news = game->news;
    game->news = (News){0};
    game->has_changed = false;
    game->shown = frame->info.generation;
}

void frame_release(Frame *frame)
{
    raster_release(&frame->raster);
    rule_release(frame->info.rule);
    release_news(&frame->news);
    *frame = (Frame){0};
}
