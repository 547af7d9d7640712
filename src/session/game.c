#include "session/game.h"

#include "base/random.h"
#include "base/text.h"
#include "formats/load.h"
#include "formats/save.h"
#include "life/soup.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* X11 fails to transfer much more than this. */
#define CLIPBOARD_LIMIT (8 * MEGABYTE)

static const Seconds QUICK_STEP = 0.05;

struct Game {
    GameSetup setup;
    Universe *universe;
    char name[sizeof((Frame){0}).name];
    Random seeds;

    /* Taken just before the first generation is computed, so it has the edits made until then. */
    World start;
    bool has_started;

    bool running;
    Pacer pacer;

    bool in_stroke, stroke_is_alive;

    bool has_changed;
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
    pacer_start(&game->pacer, game->pacer.speed, game->setup.clock());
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

/* Makes `world` the present, and a new start. */
static bool begin_with(Game *game, const World *world, Error *error)
{
    Universe *universe = universe_create(world, game->setup.tuning, error);
    if (!universe)
        return false;
    universe_destroy(game->universe);
    game->universe = universe;
    game->news.replaced = true;
    game->in_stroke = false;
    forget_start(game);
    return true;
}

static bool advance(Game *game, Generation target, const atomic_bool *cancel, Error *error)
{
    if (!game->has_started && !universe_capture(game->universe, &game->start, error))
        return false;
    game->has_started = true;
    game->has_changed = true;

    const Facts *facts = facts_of(game);
    bool was_cramped = facts->cramped;
    if (!universe_advance(game->universe, target - facts->generation, cancel, error))
        return false;
    if (facts->cramped && !was_cramped) {
        error_set(error, "Cells have reached the edge of the plane");
        tell(game, error, false);
    }
    return true;
}

static bool step(Game *game, Generation count, const atomic_bool *cancel, Error *error)
{
    set_running(game, false);
    const Facts *facts = facts_of(game);
    Generation target = facts->generation + count;
    Seconds deadline = game->setup.clock() + QUICK_STEP;
    for (Generation piece = 1; facts->generation < target; piece *= 2) {
        if (*cancel && game->setup.clock() > deadline)
            break;
        if (!advance(game, MIN(facts->generation + piece, target), NULL, error))
            return false;
    }
    return true;
}

static bool restart(Game *game, Error *error)
{
    set_running(game, false);
    return !game->has_started || begin_with(game, &game->start, error);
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
    if (game->setup.grid_follows_view && grid_is_bounded(world.grid)) {
        world.grid.width = (int)in_view.width;
        world.grid.height = (int)in_view.height;
    }
    Rect area = grid_is_bounded(world.grid) ? grid_area(world.grid) : in_view;
    bool resized = grid_is_bounded(world.grid) && !rect_equal(area, facts_of(game)->area);

    Soup soup = {area, game->setup.density, random_next(&game->seeds)};
    world.pattern = soup_create(soup, game->setup.tuning.memory, error);
    bool made = world.pattern && begin_with(game, &world, error);
    world_release(&world);
    if (made) {
        set_name(game, "Soup");
        game->news.reframed |= resized;
    }
    return made;
}

static bool next_edge(Game *game, Error *error)
{
    const Facts *facts = facts_of(game);
    Rect before = facts->area;
    Topology next = facts->grid.topology == TOPOLOGY_TORUS ? TOPOLOGY_PLANE : TOPOLOGY_TORUS;
    if (!universe_set_edges(game->universe, next, error))
        return false;

    Point shift = {facts->area.x - before.x, facts->area.y - before.y};
    game->news.shift = point_plus(game->news.shift, shift);
    if (game->has_started) {
        game->start.grid = facts->grid;
        pattern_move(game->start.pattern, shift.x, shift.y);
    }
    error_set(error, "%s",
              next == TOPOLOGY_TORUS ? "Torus: cells that leave one edge enter at the other"
                                     : "Plane: beyond the edges, cells are dead");
    tell(game, error, false);
    return true;
}

static bool open_file(Game *game, const char *path, Error *error)
{
    Loaded loaded;
    if (!load_file(path, &(LoadOptions){.memory = game->setup.tuning.memory}, &loaded, error))
        return false;
    bool opened = begin_with(game, &loaded.world, error);
    world_release(&loaded.world);
    if (!opened) {
        error_locate(error, path, 0);
        return false;
    }
    set_name(game, path_name(path));
    set_running(game, false);
    game->setup.grid_follows_view = false;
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
    bool alive;
    if (!universe_cell(game->universe, dot.from, &alive, error))
        return false;
    game->in_stroke = true;
    game->stroke_is_alive = !alive;
    return continue_stroke(game, dot, error);
}

static bool apply(Game *game, const Request *request, const atomic_bool *cancel, Error *error)
{
    switch (request->kind) {
    case REQUEST_TOGGLE_RUNNING:
        set_running(game, !game->running);
        return true;
    case REQUEST_SET_SPEED:
        pacer_start(&game->pacer, request->speed, game->setup.clock());
        return true;
    case REQUEST_STEP:
        return step(game, 1, cancel, error);
    case REQUEST_STRIDE:
        return step(game, pacer_stride(&game->pacer), cancel, error);
    case REQUEST_RESTART:
        return restart(game, error);
    case REQUEST_CLEAR:
        return clear(game, error);
    case REQUEST_SOUP:
        return make_soup(game, request->area, error);
    case REQUEST_NEXT_EDGE:
        return next_edge(game, error);
    case REQUEST_OPEN:
        return open_file(game, request->path, error);
    case REQUEST_COPY:
        return copy(game, error);
    case REQUEST_STROKE_BEGIN:
        return begin_stroke(game, request->line, error);
    case REQUEST_STROKE_LINE:
        return continue_stroke(game, request->line, error);
    case REQUEST_STROKE_END:
        game->in_stroke = false;
        set_running(game, game->running);
        return true;
    }
    return true;
}

void game_apply(Game *game, const Request *request, const atomic_bool *cancel)
{
    Error error;
    game->has_changed = true;
    if (!apply(game, request, cancel, &error))
        tell(game, &error, true);
}

Seconds game_work(Game *game, const atomic_bool *cancel)
{
    if (!game->running || game->in_stroke)
        return INFINITY;

    Seconds began = game->setup.clock();
    Generation due = pacer_due(&game->pacer, began);
    if (due > 0) {
        Error error;
        Generation before = facts_of(game)->generation;
        if (!advance(game, before + due, cancel, &error)) {
            game->running = false;
            tell(game, &error, true);
        }
        pacer_record(&game->pacer, facts_of(game)->generation - before, began, game->setup.clock());
    }
    return pacer_next(&game->pacer);
}

bool game_has_changed(const Game *game)
{
    return game->has_changed;
}

void game_fill_frame(Game *game, View view, Frame *frame)
{
    Error error;
    if (!universe_rasterise(game->universe, view, &frame->raster, &error))
        tell(game, &error, true);
    frame->facts = *facts_of(game);
    frame->census = universe_census(game->universe);
    snprintf(frame->name, sizeof frame->name, "%s", game->name);
    frame->running = game->running;
    frame->achieved = game->pacer.achieved;

    free(frame->news.clipboard);
    frame->news = game->news;
    game->news = (News){0};
    game->has_changed = false;
}

void frame_release(Frame *frame)
{
    raster_release(&frame->raster);
    free(frame->news.clipboard);
    *frame = (Frame){0};
}
