#include "session/game.h"

#include "base/random.h"
#include "base/text.h"
#include "formats/load.h"
#include "formats/save.h"
#include "life/soup.h"
#include "session/edges.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* X11 fails to transfer much more than this. */
#define CLIPBOARD_LIMIT (8 * MEGABYTE)

/* A step by hand that takes longer becomes a journey, which other requests need not wait for. */
static const Seconds QUICK_STEP = 0.05;

struct Game {
    GameSetup setup;
    Universe *universe;
    char name[sizeof((Frame){0}).name];
    Random seeds;

    /* Taken just before the first generation is computed, so it has the edits made until then. */
    World start;
    bool has_started;

    Grid last_finite_grid;

    bool running, is_opening;
    Pacer pacer;
    Journey journey;

    bool in_stroke, stroke_is_alive;
    Seconds stroke_began;

    bool has_changed;
    Generation shown;
    News news;
};

static const Facts *facts_of(const Game *game)
{
    return universe_facts(game->universe);
}

static void set_name(Game *game, const char *name)
{
    snprintf(game->name, sizeof game->name, "%s", name);
    text_clean(game->name);
}

static void set_running(Game *game, bool running)
{
    game->running = running;
    game->journey.is_under_way = false;
    pacer_start(&game->pacer, facts_of(game)->generation, game->setup.clock());
}

static void tell(Game *game, const Error *notice, bool is_failure)
{
    if (is_failure || !game->news.is_failure) {
        game->news.notice = *notice;
        game->news.is_failure = is_failure;
    }
    game->has_changed = true;
}

static void forget_start(Game *game)
{
    world_release(&game->start);
    game->has_started = false;
}

Game *game_create(Universe *universe, const GameSetup *setup, Error *error)
{
    Game *game = allocate(sizeof *game, error);
    if (!game) {
        universe_destroy(universe);
        return NULL;
    }
    *game = (Game){
        .setup = *setup,
        .universe = universe,
        .seeds = {setup->seed},
        .pacer.speed = setup->speed,
        .has_changed = true,
        .news = {.replaced = true, .reframed = true},
    };
    set_name(game, setup->name);
    set_running(game, setup->running);
    return game;
}

void game_destroy(Game *game)
{
    if (!game)
        return;
    universe_destroy(game->universe);
    world_release(&game->start);
    free(game->news.clipboard);
    free(game);
}

static bool replace_universe(Game *game, const World *world, Error *error)
{
    /* An engine that was asked for at the start must not keep the user from other grids. */
    Tuning tuning = game->setup.tuning;
    if (tuning.engine && !tuning.engine->runs(world->grid))
        tuning.engine = NULL;
    Universe *universe = universe_create(world, tuning, error);
    if (!universe)
        return false;
    if (grid_is_finite(facts_of(game)->grid))
        game->last_finite_grid = facts_of(game)->grid;
    universe_destroy(game->universe);
    game->universe = universe;
    return true;
}

/* Makes `world` the present, and a new start. */
static bool begin_with(Game *game, const World *world, Error *error)
{
    if (!replace_universe(game, world, error))
        return false;
    game->news.replaced = true;
    game->in_stroke = false;
    set_running(game, game->running);
    forget_start(game);
    return true;
}

static bool advance(Game *game, Generation target, const Watch *watch, Error *error)
{
    if (!game->has_started && !universe_capture(game->universe, &game->start, error))
        return false;
    game->has_started = true;
    return universe_advance(game->universe, target - facts_of(game)->generation, watch, error);
}

static void set_off(Game *game, Generation target)
{
    set_running(game, false);
    Generation now = facts_of(game)->generation;
    game->journey = (Journey){target > now, now, target};
}

typedef struct {
    Seconds (*clock)(void);
    Seconds time;
} Deadline;

static bool is_past(void *context)
{
    const Deadline *deadline = context;
    return deadline->clock() > deadline->time;
}

static bool step(Game *game, Generation count, Error *error)
{
    set_running(game, false);
    Generation target = facts_of(game)->generation + count;
    Deadline deadline = {game->setup.clock, game->setup.clock() + QUICK_STEP};
    if (!advance(game, target, &(Watch){is_past, &deadline}, error))
        return false;
    set_off(game, target);
    return true;
}

static bool restart(Game *game, Error *error)
{
    set_running(game, false);
    return !game->has_started || begin_with(game, &game->start, error);
}

/* The way to an earlier generation is from the start. */
static bool go_to(Game *game, Generation target, Error *error)
{
    Generation first = game->has_started ? game->start.generation : facts_of(game)->generation;
    if (target < first)
        return FAIL(error, "This run began at generation %s",
                    digits_grouped(wide_digits(first)).text);
    if (target < facts_of(game)->generation && !restart(game, error))
        return false;
    set_off(game, target);
    return true;
}

static bool clear(Game *game, Error *error)
{
    const Facts *facts = facts_of(game);
    if (!begin_with(game, &(World){.rule = facts->rule, .grid = facts->grid}, error))
        return false;
    set_name(game, "Untitled");
    set_running(game, false);
    return true;
}

static bool make_soup(Game *game, Rect in_view, Error *error)
{
    World world = {.rule = facts_of(game)->rule, .grid = facts_of(game)->grid};
    Rect area = grid_area(world.grid);
    if (!grid_is_finite(world.grid))
        area = rect_intersection(area, in_view);
    Soup soup = {area, game->setup.density, random_next(&game->seeds)};
    world.pattern = soup_create(soup, game->setup.tuning.memory, error);
    bool made = world.pattern && begin_with(game, &world, error);
    world_release(&world);
    if (made)
        set_name(game, "Soup");
    return made;
}

/* The start takes on the new grid too, if it fits there. */
static void move_start(Game *game, Grid grid, Point shift)
{
    if (game->has_started &&
        rect_covers(grid_area(grid), rect_moved(world_bounds(&game->start), shift))) {
        game->start.grid = grid;
        pattern_move(game->start.pattern, shift.x, shift.y);
    }
}

static bool next_edge(Game *game, Rect in_view, Error *error)
{
    Grid usual = game->last_finite_grid;
    if (!grid_is_finite(usual))
        usual = (Grid){.width = (int)in_view.width, .height = (int)in_view.height};
    Grid grid;
    Point shift;
    World world;
    if (!edges_next(facts_of(game)->grid, universe_census(game->universe).bounds, usual, &grid,
                    &shift, error) ||
        !universe_capture(game->universe, &world, error))
        return false;
    world.grid = grid;
    pattern_move(world.pattern, shift.x, shift.y);
    bool moved = replace_universe(game, &world, error);
    world_release(&world);
    if (!moved)
        return false;

    move_start(game, grid, shift);
    game->news.shift = point_plus(game->news.shift, shift);
    error_set(error, "%s", edges_explained(grid.topology));
    tell(game, error, false);
    return true;
}

static bool open_file(Game *game, const char *path, const Watch *watch, Error *error)
{
    Loaded loaded;
    LoadOptions options = {.memory = game->setup.tuning.memory, .watch = watch};
    game->is_opening = true;
    bool read = load_file(path, &options, &loaded, error);
    game->is_opening = false;
    if (!read)
        return watch_wants_stop(watch);

    bool opened = begin_with(game, &loaded.world, error);
    world_release(&loaded.world);
    if (!opened) {
        error_locate(error, path, 0);
        return false;
    }
    set_name(game, path_name(path));
    set_running(game, false);
    game->last_finite_grid = (Grid){0};
    game->news.reframed = true;
    tell(game, &loaded.warning, false);
    return true;
}

static bool copy(Game *game, Error *error)
{
    World world;
    bool captured = universe_capture(game->universe, &world, error);
    char *text = captured ? save_text(&world, CLIPBOARD_LIMIT, error) : NULL;
    world_release(&world);
    if (!text) {
        error_locate(error, "Cannot copy", 0);
        return false;
    }
    free(game->news.clipboard);
    game->news.clipboard = text;
    return true;
}

static bool continue_stroke(Game *game, Line line, Error *error)
{
    return !game->in_stroke ||
           universe_paint_line(game->universe, line, game->stroke_is_alive, error);
}

static bool begin_stroke(Game *game, Line dot, Error *error)
{
    int state;
    if (!universe_cell(game->universe, dot.from, &state, error))
        return false;
    /* What is drawn on a blank world is a new start, whatever came before. */
    if (rect_is_empty(universe_census(game->universe).bounds))
        forget_start(game);
    game->in_stroke = true;
    game->stroke_is_alive = state == 0;
    game->stroke_began = game->setup.clock();
    return continue_stroke(game, dot, error);
}

static void end_stroke(Game *game)
{
    if (game->in_stroke)
        pacer_skip(&game->pacer,
                   game->setup.clock() - MAX(game->stroke_began, game->pacer.measured_since));
    game->in_stroke = false;
}

static bool apply(Game *game, const Request *request, const Watch *watch, Error *error)
{
    switch (request->kind) {
    case REQUEST_TOGGLE_RUNNING:
        set_running(game, !game->running && !game->journey.is_under_way);
        return true;
    case REQUEST_SET_SPEED:
        pacer_set_speed(&game->pacer, request->speed, facts_of(game)->generation,
                        game->setup.clock());
        return true;
    case REQUEST_STEP:
        return step(game, 1, error);
    case REQUEST_STRIDE:
        return step(game, speed_step(game->pacer.speed), error);
    case REQUEST_GO_TO:
        return go_to(game, request->generation, error);
    case REQUEST_CANCEL:
        game->journey.is_under_way = false;
        return true;
    case REQUEST_RESTART:
        return restart(game, error);
    case REQUEST_CLEAR:
        return clear(game, error);
    case REQUEST_SOUP:
        return make_soup(game, request->area, error);
    case REQUEST_NEXT_EDGE:
        return next_edge(game, request->area, error);
    case REQUEST_OPEN:
        return open_file(game, request->path, watch, error);
    case REQUEST_COPY:
        return copy(game, error);
    case REQUEST_STROKE_BEGIN:
        return begin_stroke(game, request->line, error);
    case REQUEST_STROKE_LINE:
        return continue_stroke(game, request->line, error);
    case REQUEST_STROKE_END:
        end_stroke(game);
        return true;
    }
    return true;
}

void game_apply(Game *game, const Request *request, const Watch *watch)
{
    Error error;
    game->has_changed = true;
    if (!apply(game, request, watch, &error))
        tell(game, &error, true);
    game->has_changed = true; /* The watch may have taken a frame since. */
}

Seconds game_work(Game *game, const Watch *watch)
{
    Journey *journey = &game->journey;
    if (game->in_stroke || !(game->running || journey->is_under_way))
        return INFINITY;
    if (!journey->is_under_way && game->setup.clock() < pacer_next(&game->pacer))
        return pacer_next(&game->pacer);

    Error error;
    Generation before = facts_of(game)->generation;
    Generation target =
        journey->is_under_way ? journey->to : before + speed_step(game->pacer.speed);
    bool advanced = advance(game, target, watch, &error);
    pacer_record(&game->pacer, facts_of(game)->generation - before, game->setup.clock());
    if (!advanced)
        tell(game, &error, true);
    if (!advanced || (journey->is_under_way && facts_of(game)->generation == target)) {
        set_running(game, false);
        game->has_changed = true;
    }
    return game->setup.clock();
}

Seconds game_time(const Game *game)
{
    return game->setup.clock();
}

bool game_has_changed(const Game *game)
{
    return game->has_changed || game->shown != facts_of(game)->generation;
}

void game_fill_frame(Game *game, View view, Frame *frame)
{
    Error error;
    if (!universe_rasterise(game->universe, view, &frame->raster, &error))
        tell(game, &error, true);
    frame->facts = *facts_of(game);
    frame->census = universe_census(game->universe);
    snprintf(frame->name, sizeof frame->name, "%s", game->name);
    frame->running = (game->running || game->journey.is_under_way) && !game->is_opening;
    frame->journey = game->journey;
    frame->is_opening = game->is_opening;
    pacer_measure(&game->pacer, frame->facts.generation, game->setup.clock());
    frame->achieved = game->pacer.achieved;

    free(frame->news.clipboard);
    frame->news = game->news;
    game->news = (News){0};
    game->has_changed = false;
    game->shown = frame->facts.generation;
}

void frame_release(Frame *frame)
{
    raster_release(&frame->raster);
    free(frame->news.clipboard);
    *frame = (Frame){0};
}
