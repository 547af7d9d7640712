/* The engine for regular patterns and long leaps on the infinite plane. */
#include "engines/hash/exchange.h"
#include "engines/hash/leap.h"
#include "engines/hash/rasterise.h"

#include <stdlib.h>

typedef struct {
    NodeStore store;
    /* Leaps start short and double, so that there is progress to show, and little to lose by
     * stopping. The short ones do work that the long ones would need anyway. */
    int longest; /* As an exponent. */
} Hash;

enum { FIRST_LONGEST = 3 };

static bool supports(Grid grid)
{
    return !grid_is_bounded(grid);
}

static void destroy(void *cells)
{
    Hash *hash = cells;
    store_release(&hash->store);
    free(hash);
}

static void *create(const EngineSetup *setup, Error *error)
{
    Hash *hash = allocate(sizeof *hash, error);
    if (!hash)
        return NULL;
    hash->longest = FIRST_LONGEST;
    if (store_init(&hash->store, setup, error))
        return hash;
    destroy(hash);
    return NULL;
}

static bool paint(void *cells, const Pattern *pattern, bool alive, Error *error)
{
    return store_paint(&((Hash *)cells)->store, pattern, alive, error);
}

static Pattern *copy(void *cells, size_t memory, Error *error)
{
    return store_copy(&((Hash *)cells)->store, memory, error);
}

static bool advance(void *cells, Generation count, Stop stop, Generation *done, Error *error)
{
    Hash *hash = cells;
    /* The odd generations go first, while the pattern is young and they are cheap. */
    int exponent = 0;
    while (exponent < hash->longest && !(count >> exponent & 1))
        exponent++;

    /* A shorter leap needs less memory, and gets nearer to where the pattern truly does not fit. */
    LeapOutcome outcome = store_leap(&hash->store, exponent, stop, error);
    while (outcome == LEAP_FAILED && exponent > 0) {
        hash->longest = exponent = exponent * 3 / 4;
        outcome = store_leap(&hash->store, exponent, stop, error);
    }
    *done = outcome == LEAP_DONE ? (Generation)1 << exponent : 0;

    if (outcome != LEAP_STOPPED && hash->store.collections > 2)
        hash->longest = MAX(exponent - 1, 0);
    else if (outcome == LEAP_DONE && exponent == hash->longest && exponent < FARTHEST_LEVEL - 1)
        hash->longest++;
    return outcome != LEAP_FAILED;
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
    .grids = "the infinite plane",
    .supports = supports,
    .create = create,
    .destroy = destroy,
    .paint = paint,
    .copy = copy,
    .advance = advance,
    .measure = measure,
    .rasterise = rasterise,
};
