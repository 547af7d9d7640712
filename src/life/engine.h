/* What every way of storing and advancing cells must offer. Only the universe calls an engine. */
#pragma once

#include "base/pool.h"
#include "life/grid.h"
#include "life/kernel/kernel.h"
#include "life/pattern.h"
#include "life/raster.h"

#include <stdatomic.h>

typedef struct {
    Population population;
    Rect bounds; /* Empty if the population is 0. */
} Census;

typedef struct {
    Rule rule;
    Topology topology;
    Rect area;
    const Kernel *kernel;
    Pool *pool; /* Outlives the engine. */
    size_t memory;
} EngineSetup;

/* `cells` is whatever `create` gave. An operation that fails leaves the cells as they were. */
typedef struct {
    const char *name;

    /* Starts with every cell dead. */
    void *(*create)(const EngineSetup *setup, Error *error);
    void (*destroy)(void *cells);

    /* Makes the pattern's cells alive or dead, and ignores those outside the area. */
    bool (*paint)(void *cells, const Pattern *pattern, bool alive, Error *error);

    /* The live cells in `region`, as a new pattern. */
    Pattern *(*copy)(const void *cells, Rect region, Error *error);

    /* Does as many of `count` generations as make one piece of work, and says how many in `*done`.
     * That is none only on failure, or if `*cancel` was set; `cancel` may be NULL. */
    bool (*advance)(void *cells, Generation count, const atomic_bool *cancel, Generation *done,
                    Error *error);

    Census (*measure)(const void *cells);

    /* Fills a raster that has just been reset. */
    bool (*rasterise)(const void *cells, Raster *raster, Error *error);
} Engine;

/* NULL after the last. */
const Engine *engine_at(int index);
