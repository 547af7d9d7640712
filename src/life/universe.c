#include "life/universe.h"

#include "base/machine.h"

#include <stdlib.h>
#include <string.h>

/* A glider takes 8,192 generations to cross it. */
enum { ROOM_MARGIN = 2048 };

struct Universe {
    Facts facts;
    Tuning tuning;
    char *notes;
    Pool *pool;
    const Engine *engine;
    void *cells;

    Census census;
    bool census_is_current;
    /* Generations that can pass before a cell could be due outside the room. */
    Generation clearance;
};

Tuning tuning_default(void)
{
    return (Tuning){
        .kernel = kernel_best(), .threads = machine_cores(), .memory = machine_memory() / 2};
}

static bool choose_room(Rect bounds, Rect *room, Error *error)
{
    if (MAX(bounds.width, bounds.height) > GRID_MAX_SIDE)
        return FAIL(error, "the pattern is %sx%s, and the largest plane is %dx%d",
                    wide_digits(bounds.width).text, wide_digits(bounds.height).text, GRID_MAX_SIDE,
                    GRID_MAX_SIDE);
    room->width = MIN(bounds.width + 2 * (Position)ROOM_MARGIN, GRID_MAX_SIDE);
    room->height = MIN(bounds.height + 2 * (Position)ROOM_MARGIN, GRID_MAX_SIDE);
    room->x = bounds.x - (room->width - bounds.width) / 2;
    room->y = bounds.y - (room->height - bounds.height) / 2;
    return true;
}

static void forget_measurements(Universe *universe)
{
    universe->census_is_current = false;
    universe->clearance = 0;
}

/* Hands the world's cells to a fresh engine, and drops the old one only when that has worked. */
static bool move_in(Universe *universe, const World *world, Error *error)
{
    const Tuning *tuning = &universe->tuning;
    bool bounded = grid_is_bounded(world->grid);
    EngineSetup setup = {
        .rule = world->rule,
        .topology = bounded ? world->grid.topology : TOPOLOGY_PLANE,
        .area = grid_area(world->grid),
        .kernel = tuning->kernel,
        .pool = universe->pool,
        .memory = tuning->memory,
    };
    if (bounded ? !world_check_fit(world, error)
                : !choose_room(world_bounds(world), &setup.area, error))
        return false;

    const Engine *engine = tuning->engine ? tuning->engine : engine_at(0);
    void *cells = engine->create(&setup, error);
    if (!cells)
        return false;
    if (world->pattern && !engine->paint(cells, world->pattern, true, error)) {
        engine->destroy(cells);
        return false;
    }

    if (universe->cells)
        universe->engine->destroy(universe->cells);
    universe->engine = engine;
    universe->cells = cells;
    universe->facts = (Facts){
        .rule = world->rule,
        .grid = world->grid,
        .area = setup.area,
        .generation = world->generation,
        .engine = engine->name,
        .kernel = tuning->kernel->name,
    };
    forget_measurements(universe);
    return true;
}

static bool copy_notes(const char *notes, char **copy, Error *error)
{
    *copy = notes ? strdup(notes) : NULL;
    return !notes || *copy || FAIL(error, "out of memory");
}

Universe *universe_create(const World *world, Tuning tuning, Error *error)
{
    Universe *universe = allocate(sizeof *universe, error);
    if (!universe)
        return NULL;
    universe->tuning = tuning;
    universe->pool = pool_create(tuning.threads, error);
    if (universe->pool && copy_notes(world->notes, &universe->notes, error) &&
        move_in(universe, world, error))
        return universe;
    universe_destroy(universe);
    return NULL;
}

void universe_destroy(Universe *universe)
{
    if (!universe)
        return;
    if (universe->cells)
        universe->engine->destroy(universe->cells);
    pool_destroy(universe->pool);
    free(universe->notes);
    free(universe);
}

const Facts *universe_facts(const Universe *universe)
{
    return &universe->facts;
}

Census universe_census(Universe *universe)
{
    if (!universe->census_is_current)
        universe->census = universe->engine->measure(universe->cells);
    universe->census_is_current = true;
    return universe->census;
}

bool universe_rasterise(const Universe *universe, View view, Raster *raster, Error *error)
{
    return raster_reset(raster, view, error) &&
           universe->engine->rasterise(universe->cells, raster, error);
}

bool universe_cell(const Universe *universe, Point cell, bool *alive, Error *error)
{
    Raster raster = {0};
    View view = {.origin = cell, .width = 1, .height = 1};
    bool read = universe_rasterise(universe, view, &raster, error);
    *alive = read && raster_sample(&raster, cell);
    raster_release(&raster);
    return read;
}

bool universe_capture(Universe *universe, World *world, Error *error)
{
    const Facts *facts = &universe->facts;
    *world = (World){.rule = facts->rule, .grid = facts->grid, .generation = facts->generation};
    Rect bounds = universe_census(universe).bounds;
    world->pattern = universe->engine->copy(universe->cells, bounds, error);
    if (world->pattern && copy_notes(universe->notes, &world->notes, error))
        return true;
    world_release(world);
    return false;
}

/* Nothing travels faster than a cell a generation, so the gap to the edge is the time to it. */
static Generation time_to_edge(Universe *universe)
{
    Rect room = universe->facts.area;
    Rect live = universe_census(universe).bounds;
    if (rect_is_empty(live))
        return WIDE_LIMIT;
    Position across = MIN(live.x - room.x, room.x + room.width - live.x - live.width);
    Position down = MIN(live.y - room.y, room.y + room.height - live.y - live.height);
    return MIN(across, down);
}

/* How many of `count` generations may run before the room's edge needs another look. */
static Generation next_leg(Universe *universe, Generation count)
{
    Facts *facts = &universe->facts;
    if (grid_is_bounded(facts->grid) || facts->cramped)
        return count;
    if (universe->clearance <= 0)
        universe->clearance = time_to_edge(universe);
    facts->cramped = universe->clearance == 0;
    return facts->cramped ? count : MIN(count, universe->clearance);
}

bool universe_advance_towards(Universe *universe, Generation target, const atomic_bool *cancel,
                              Error *error)
{
    if (target > WIDE_LIMIT)
        return FAIL(error, "cannot count past generation " WIDE_LIMIT_TEXT);

    Generation done = 0;
    Generation leg = next_leg(universe, target - universe->facts.generation);
    bool advanced = universe->engine->advance(universe->cells, leg, cancel, &done, error);
    universe->facts.generation += done;
    universe->clearance -= done;
    universe->census_is_current = false;
    return advanced;
}

bool universe_advance(Universe *universe, Generation count, const atomic_bool *cancel, Error *error)
{
    Generation target = universe->facts.generation + count;
    while (universe->facts.generation < target && !(cancel && *cancel)) {
        if (!universe_advance_towards(universe, target, cancel, error))
            return false;
    }
    return true;
}

bool universe_paint(Universe *universe, const Pattern *pattern, bool alive, Error *error)
{
    forget_measurements(universe);
    return universe->engine->paint(universe->cells, pattern, alive, error);
}

bool universe_paint_line(Universe *universe, Line line, bool alive, Error *error)
{
    Pattern *cells = pattern_of_line(line, error);
    bool painted = cells && universe_paint(universe, cells, alive, error);
    pattern_destroy(cells);
    return painted;
}

bool universe_set_edges(Universe *universe, Topology topology, Error *error)
{
    World world;
    if (!universe_capture(universe, &world, error))
        return false;
    Rect before = universe->facts.area;
    world.grid = (Grid){topology, (int)before.width, (int)before.height};
    Rect after = grid_area(world.grid);
    pattern_move(world.pattern, after.x - before.x, after.y - before.y);
    bool moved = move_in(universe, &world, error);
    world_release(&world);
    return moved;
}
