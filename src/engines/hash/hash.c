/* The engine for regular patterns and long leaps on endless grids. */
#include "engines/hash/exchange.h"
#include "engines/hash/leap.h"
#include "engines/hash/rasterise.h"
#include "engines/hash/tube.h"

#include <stdlib.h>

typedef struct {
    NodeStore store;
    Collector collector;
    Leap leap; /* One that was stopped is kept, in case it is asked for again. */
    Grid grid;

    /* Leaps start short and double, so that there is progress to show, and little to lose by
     * stopping. The short ones do work that the long ones would need anyway. */
    int longest; /* As an exponent. */
} Hash;

enum { FIRST_LONGEST = 3 };

static bool supports(Grid grid)
{
    return !grid_is_finite(grid);
}

static void destroy(void *cells)
{
    Hash *hash = cells;
    leap_release(&hash->leap);
    store_release(&hash->store);
    free(hash);
}

static void *create(const EngineSetup *setup, Error *error)
{
    Hash *hash = allocate(sizeof *hash, error);
    if (!hash)
        return NULL;
    hash->leap = (Leap){.store = &hash->store, .collector = &hash->collector, .pool = setup->pool};
    hash->grid = setup->grid;
    hash->longest = FIRST_LONGEST;
    if (store_init(&hash->store, setup, error))
        return hash;
    destroy(hash);
    return NULL;
}

static void drop_leap(Hash *hash)
{
    collector_finish(&hash->collector, &hash->store);
    leap_abandon(&hash->leap);
}

static bool paint_centred(Hash *hash, const Pattern *pattern, bool alive, const Cancel *cancel,
                          Error *error)
{
    NodeStore *store = &hash->store;
    Id root = store->root;
    int level = store->level;
    if (store_paint(store, pattern, alive, cancel, error) &&
        (!grid_is_bounded(hash->grid) ||
         tube_crop(store, hash->grid, &store->root, store->level, error)))
        return true;
    store->root = root;
    store->level = level;
    return false;
}

static bool paint(void *cells, const Pattern *pattern, bool alive, const Cancel *cancel,
                  Error *error)
{
    Hash *hash = cells;
    drop_leap(hash);
    Pattern *centred = pattern_centred_on(pattern, (Point){0}, cancel, error);
    bool painted = centred && paint_centred(hash, centred, alive, cancel, error);
    if (centred && !painted && hash->store.root) {
        collector_forget_futures(&hash->collector, &hash->store);
        painted = paint_centred(hash, centred, alive, cancel, error);
    }
    pattern_destroy(centred);
    return painted;
}

static Pattern *copy(void *cells, size_t memory, const Cancel *cancel, Error *error)
{
    return store_copy(&((Hash *)cells)->store, memory, cancel, error);
}

/* With the cells in the middle quarter, nothing can get out of the middle half in the time. */
static bool begin_leap(Hash *hash, int exponent, Error *error)
{
    NodeStore *store = &hash->store;
    int level = MAX(store->level + 2, exponent + 3);
    if (grid_is_bounded(hash->grid))
        level = MAX(level, tube_level(hash->grid) + 2);
    Id square = store->root;
    for (int i = store->level; i < level; i++)
        square = store_widen(store, square);
    return (!grid_is_bounded(hash->grid) ||
            tube_surround(store, hash->grid, &square, level, error)) &&
           leap_begin(&hash->leap, square, level, exponent, error);
}

static bool land(Hash *hash, Id future, int level, Error *error)
{
    NodeStore *store = &hash->store;
    if (!store_grow_for_walk(store, NULL, error) ||
        (grid_is_bounded(hash->grid) && !tube_crop(store, hash->grid, &future, level, error)))
        return false;
    for (; level > LOWEST_ROOT_LEVEL && store_fits_in_middle(store, future); level--)
        future = store_narrow(store, future);
    if (level > FARTHEST_LEVEL)
        return FAIL(error, TOO_FAR_OUT);
    store->root = future;
    store->level = level;
    store->parity ^= hash->leap.exponent == 0;
    return true;
}

/* Advances the root by 2^exponent generations, or else leaves it as it was. */
static WorkOutcome leap_by(Hash *hash, int exponent, Stop stop, Error *error)
{
    Leap *leap = &hash->leap;
    if (!leap->top || leap->exponent != exponent) {
        WorkOutcome outcome =
            collector_make_room(&hash->collector, &hash->store, ROOM_FOR_A_WALK, stop, error);
        if (outcome == WORK_STOPPED)
            return outcome;
        leap_abandon(leap);
        hash->collector.collections = 0;
        if (outcome == WORK_FAILED || !begin_leap(hash, exponent, error))
            return WORK_FAILED;
    }
    int level = leap->top - 1;
    Id future;
    WorkOutcome outcome = leap_go_on(leap, stop, &future, error);
    return outcome == WORK_DONE && !land(hash, future, level, error) ? WORK_FAILED : outcome;
}

static bool advance(void *cells, Generation count, Stop stop, Generation *done, Error *error)
{
    Hash *hash = cells;
    /* The odd generations go first, while the pattern is young and they are cheap. */
    int exponent = 0;
    while (exponent < hash->longest && !(count >> exponent & 1))
        exponent++;

    /* A shorter leap needs less memory, and gets nearer to where the pattern truly does not fit. */
    WorkOutcome outcome = leap_by(hash, exponent, stop, error);
    while (outcome == WORK_FAILED && exponent > 0) {
        hash->longest = exponent = exponent * 3 / 4;
        collector_forget_futures(&hash->collector, &hash->store);
        outcome = leap_by(hash, exponent, stop, error);
    }
    *done = outcome == WORK_DONE ? (Generation)1 << exponent : 0;

    if (outcome != WORK_STOPPED && hash->collector.collections > 3)
        hash->longest = MAX(exponent - 1, 0);
    else if (outcome == WORK_DONE && exponent == hash->longest && exponent < FARTHEST_LEVEL - 1)
        hash->longest++;
    return outcome != WORK_FAILED;
}

static Extent measure(void *cells)
{
    return store_measure(&((Hash *)cells)->store);
}

static bool rasterise(void *cells, Raster *raster, Error *error)
{
    return store_rasterise(&((Hash *)cells)->store, raster, error);
}

const Engine hash_engine = {
    .name = "hash",
    .grids = "the infinite plane and tubes",
    .supports = supports,
    .create = create,
    .destroy = destroy,
    .paint = paint,
    .copy = copy,
    .advance = advance,
    .measure = measure,
    .rasterise = rasterise,
};
