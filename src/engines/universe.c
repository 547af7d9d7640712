#include "engines/universe.h"

#include "engines/cycle.h"
#include "engines/engine_selector.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A pattern with this many blocks for each that it stores is best left as a tree. */
static const double MUCH_SHARING = 8;

/* Looking for a cycle costs a little, so only a run or a leap at least this long does it. */
enum { WORTH_A_LOOK = 1 << 16 };

/* An engine with cells in it. */
typedef struct {
    const Engine *engine;
    void *cells;
    Budget budget;
} Home;

struct Universe {
    UniverseInfo info;
    EngineOptions engine_options;
    char *notes;
    Circuit circuit;
    Pool *pool;

    Home homes[2]; /* The second is for moving to, since an engine keeps its budget's address. */
    Home *home;
    bool may_move;
    EngineSelector selector;
    Cycle cycle;

    Extent extent;
    bool extent_is_current;
};

EngineOptions engine_options_default(void)
{
    return (EngineOptions){
        .kernel = kernel_best(), .threads = machine_cores(), .memory = machine_memory() / 2};
}

/* An engine that grows leaves room to copy its cells out, whether to save them or to move them.
 * Tiles that may yet be moved leave room for their next home as well. */
static size_t share_of_memory(const Universe *universe, const Engine *engine)
{
    size_t memory = universe->engine_options.memory;
    if (engine == &dense_engine)
        return memory;
    return engine == &sparse_engine && universe->may_move ? memory / 8 * 5 : memory / 4 * 3;
}

static void leave(Home *home)
{
    if (home && home->cells)
        home->engine->destroy(home->cells);
    if (home)
        home->cells = NULL;
}

/* Hands the cells to a fresh engine, and drops the old one only when that has worked. */
static bool move_in(Universe *universe, const Engine *engine, const Pattern *pattern, Error *error)
{
    UniverseInfo *info = &universe->info;
    size_t memory = universe->engine_options.memory;
    size_t share = share_of_memory(universe, engine);
    size_t taken = universe->home ? universe->home->budget.used : 0;
    /* The hash engine makes a second copy of the pattern, to line it up with its own squares. */
    if (pattern && engine != &dense_engine)
        taken += pattern_bytes(pattern) * (engine == &hash_engine ? 2 : 1);
    Home *home = &universe->homes[universe->home == universe->homes];
    *home = (Home){engine, NULL, {MIN(share, memory - MIN(taken, memory)), .stated = memory}};

    EngineSetup setup = {&universe->circuit,
                         info->grid,
                         (int)(info->generation & 1),
                         universe->engine_options.kernel,
                         universe->pool,
                         &home->budget};
    home->cells = taken < memory || budget_refuse(&home->budget, error)
                      ? engine->create(&setup, error)
                      : NULL;
    if (!home->cells || (pattern && !engine->paint(home->cells, pattern, true, error))) {
        leave(home);
        return false;
    }
    leave(universe->home);
    home->budget.limit = share;
    universe->home = home;
    info->engine = engine->name;
    return true;
}

static bool is_tree(const Pattern *pattern)
{
    return pattern_survey(pattern).blocks * sizeof(Block) >
           MUCH_SHARING * (double)pattern_bytes(pattern);
}

static bool choose_and_move_in(Universe *universe, const Pattern *pattern, Error *error)
{
    Grid grid = universe->info.grid;
    const Engine *wanted = universe->engine_options.engine;
    if (wanted && !wanted->runs(grid))
        return FAIL(error, "the %s engine runs only %s, and this grid is: %s", wanted->name,
                    wanted->grids, grid_description(grid, "x").text);
    if (wanted)
        return move_in(universe, wanted, pattern, error);
    if (grid_is_bounded(grid))
        return move_in(universe, dense_engine.runs(grid) ? &dense_engine : &sparse_engine, pattern,
                       error);

    universe->may_move = true;
    if (!(pattern && is_tree(pattern)) && move_in(universe, &sparse_engine, pattern, error))
        return true;
    selector_start_on_hash(&universe->selector, pattern ? pattern_survey(pattern).blocks : 0);
    return move_in(universe, &hash_engine, pattern, error);
}

static bool copy_notes(const char *notes, char **copy, Error *error)
{
    *copy = notes ? strdup(notes) : NULL;
    return !notes || *copy || FAIL(error, "out of memory");
}

Universe *universe_create(const World *world, EngineOptions engine_options, Error *error)
{
    Universe *universe = allocate(sizeof *universe, error);
    if (!universe)
        return NULL;
    universe->info = (UniverseInfo){world->rule, world->grid, world->generation,
                                    .kernel = engine_options.kernel->name};
    universe->engine_options = engine_options;
    circuit_compile(&universe->circuit, world->rule);
    universe->pool = pool_create(engine_options.threads, error);
    if (universe->pool && copy_notes(world->notes, &universe->notes, error) &&
        world_check_fit(world, error) && choose_and_move_in(universe, world->pattern, error))
        return universe;
    universe_destroy(universe);
    return NULL;
}

void universe_destroy(Universe *universe)
{
    if (!universe)
        return;
    leave(universe->home);
    cycle_forget(&universe->cycle);
    pool_destroy(universe->pool);
    free(universe->notes);
    free(universe);
}

const UniverseInfo *universe_info(const Universe *universe)
{
    return &universe->info;
}

const char *universe_notes(const Universe *universe)
{
    return universe->notes;
}

Extent universe_extent(Universe *universe)
{
    if (!universe->extent_is_current)
        universe->extent = universe->home->engine->measure(universe->home->cells);
    universe->extent_is_current = true;
    return universe->extent;
}

bool universe_rasterise(const Universe *universe, View view, Raster *raster, Error *error)
{
    return raster_reset(raster, view, error) &&
           universe->home->engine->rasterise(universe->home->cells, raster, error);
}

bool universe_portray(Universe *universe, int most_samples, Raster *raster, Error *error)
{
    Rect bounds = universe_extent(universe).bounds;
    Rect samples = bounds;
    int scale = 0;
    while (MAX(samples.width, samples.height) > most_samples)
        samples = rect_in_samples(bounds, ++scale);
    View view = {{samples.x, samples.y}, scale, (int)samples.width, (int)samples.height};
    return universe_rasterise(universe, view, raster, error);
}

bool universe_cell(const Universe *universe, Point cell, int *state, Error *error)
{
    Raster raster = {0};
    View view = {.origin = cell, .width = 1, .height = 1};
    bool read = universe_rasterise(universe, view, &raster, error);
    *state = read ? raster_sample(&raster, cell) : 0;
    raster_release(&raster);
    return read;
}

static Pattern *copy_cells(const Universe *universe, Error *error)
{
    return universe->home->engine->copy(universe->home->cells, universe->engine_options.memory,
                                        error);
}

bool universe_capture(Universe *universe, World *world, Error *error)
{
    const UniverseInfo *info = &universe->info;
    *world = (World){copy_cells(universe, error), info->rule, info->grid, info->generation, NULL};
    if (world->pattern && copy_notes(universe->notes, &world->notes, error))
        return true;
    world_release(world);
    return false;
}

/* Moves are only ever for the better, so one that fails is no error. */
static bool move_to_hash(Universe *universe)
{
    Error ignored;
    Pattern *pattern = copy_cells(universe, &ignored);
    bool moved = pattern && move_in(universe, &hash_engine, pattern, &ignored);
    pattern_destroy(pattern);
    if (!moved)
        selector_end_trial(&universe->selector);
    return moved;
}

static void settle_lost_trial(Universe *universe)
{
    Error ignored;
    EngineSelector *selector = &universe->selector;
    Pattern *pattern = copy_cells(universe, &ignored);
    double blocks = pattern ? pattern_survey(pattern).blocks : 0;
    if (pattern && selector_favours_return(selector, blocks) &&
        move_in(universe, &sparse_engine, pattern, &ignored))
        selector_end_trial(selector);
    else
        selector_extend_trial(selector, blocks);
    pattern_destroy(pattern);
}

/* A caller's watch, and a time limit that leaves out whatever time the watch takes. */
typedef struct {
    const Watch *watch;
    Seconds started, limit;
    bool was_stopped;
} Timer;

static bool timer_wants_stop(void *context)
{
    Timer *timer = context;
    Seconds asked = machine_time();
    timer->was_stopped = watch_wants_stop(timer->watch);
    Seconds now = machine_time();
    timer->started += now - asked;
    return timer->was_stopped || now - timer->started > timer->limit;
}

static bool advance_piece(Universe *universe, Generation left, Timer *timer, Error *error)
{
    EngineSelector *selector = &universe->selector;
    Home *home = universe->home;
    bool on_trial = universe->may_move && home->engine == &hash_engine;
    timer->limit = on_trial ? selector_patience(selector, left) : INFINITY;
    timer->started = machine_time();

    Generation done = 0;
    bool advanced =
        home->engine->advance(home->cells, left, &(Watch){timer_wants_stop, timer}, &done, error);
    universe->info.generation += done;
    universe->extent_is_current &= done == 0;
    if (!universe->may_move)
        return advanced;

    (on_trial ? selector_note_hash : selector_note_sparse)(selector, done,
                                                           machine_time() - timer->started);
    if (on_trial && advanced && !timer->was_stopped && selector_trial_is_lost(selector))
        settle_lost_trial(universe);
    else if (!on_trial && selector_starts_trial(selector, left - done, home->budget.used) &&
             advanced)
        move_to_hash(universe);

    /* Tiles that have run out of memory may fit as a tree. If not, they can have the room kept for
     * it. */
    if (!on_trial && !advanced) {
        selector->allowance = INFINITY;
        universe->may_move = move_to_hash(universe);
        universe->home->budget.limit = share_of_memory(universe, universe->home->engine);
    }
    return advanced || !on_trial;
}

static void skip_cycles(Universe *universe, Generation target)
{
    Cycle *cycle = &universe->cycle;
    Home *home = universe->home;
    Generation *generation = &universe->info.generation;
    /* There are two copies, and each has a twin while they are compared. */
    if (cycle->length == 0)
        cycle_look(cycle, home->engine, home->cells, *generation, budget_left(&home->budget) / 4);
    if (cycle->length > 0)
        *generation += (target - *generation) / cycle->length * cycle->length;
}

bool universe_advance(Universe *universe, Generation count, const Watch *watch, Error *error)
{
    const UniverseInfo *info = &universe->info;
    if (count > WIDE_LIMIT - info->generation)
        return FAIL(error, "cannot count past generation " WIDE_LIMIT_TEXT);
    Generation target = info->generation + count;
    Timer timer = {.watch = watch};
    bool seeks_cycle = count >= WORTH_A_LOOK && grid_is_finite(info->grid);
    while (info->generation < target && !timer.was_stopped && !watch_wants_stop(watch)) {
        if (seeks_cycle)
            skip_cycles(universe, target);
        if (info->generation < target &&
            !advance_piece(universe, target - info->generation, &timer, error))
            return false;
    }
    return true;
}

bool universe_paint(Universe *universe, const Pattern *pattern, bool alive, Error *error)
{
    universe->extent_is_current = false;
    cycle_forget(&universe->cycle);
    if (universe->may_move && universe->home->engine != &hash_engine && is_tree(pattern) &&
        move_to_hash(universe))
        selector_start_on_hash(&universe->selector, pattern_survey(pattern).blocks);
    return universe->home->engine->paint(universe->home->cells, pattern, alive, error);
}

bool universe_paint_line(Universe *universe, Line line, bool alive, Error *error)
{
    Pattern *cells = pattern_of_line(line, error);
    bool painted = cells && universe_paint(universe, cells, alive, error);
    pattern_destroy(cells);
    return painted;
}
