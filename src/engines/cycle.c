#include "engines/cycle.h"

#include "cells/reshape.h"

static bool is_same(Extent a, Extent b)
{
    return memcmp(&a.population, &b.population, sizeof a.population) == 0 &&
           rect_equal(a.bounds, b.bounds);
}

void cycle_look(Cycle *cycle, const Engine *engine, void *cells, Generation generation,
                size_t memory)
{
    Extent extent = engine->measure(cells);
    bool may_repeat = cycle->remembered && is_same(extent, cycle->extent);
    bool is_time_to_remember = (cycle->looks & (cycle->looks + 1)) == 0;
    cycle->looks++;
    Error ignored;
    Pattern *now = may_repeat || is_time_to_remember ? engine->copy(cells, memory, &ignored) : NULL;

    /* Under B0 the same cells mean something else after an odd number of generations. */
    Generation passed = generation - cycle->generation;
    bool repeats = false;
    if (now && may_repeat && passed > 0 && passed % 2 == 0 &&
        patterns_are_alike(cycle->remembered, now, &repeats, &ignored) && repeats)
        cycle->length = passed;
    if (!now || !is_time_to_remember) {
        pattern_destroy(now);
        return;
    }
    pattern_destroy(cycle->remembered);
    *cycle = (Cycle){cycle->length, now, extent, generation, cycle->looks};
}

void cycle_forget(Cycle *cycle)
{
    pattern_destroy(cycle->remembered);
    *cycle = (Cycle){0};
}
