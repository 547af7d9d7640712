#include "cells/soup.h"

#include "base/budget.h"
#include "base/random.h"

enum { CHANCE_BITS = 16, CERTAIN = 1 << CHANCE_BITS };

/* 64 cells, each alive with probability `chance / CERTAIN`. ORing in a fair word takes a
 * probability p to (1 + p) / 2, and ANDing takes it to p / 2, so the bits of `chance`, lowest
 * first, spell out which to do. */
static uint64_t random_cells(Random *random, unsigned chance)
{
    if (chance >= CERTAIN)
        return UINT64_MAX;
    uint64_t cells = 0;
    for (int bit = __builtin_ctz(chance | CERTAIN); bit < CHANCE_BITS; bit++)
        cells = chance >> bit & 1 ? cells | random_next(random) : cells & random_next(random);
    return cells;
}

Pattern *soup_create(Soup soup, size_t memory, Error *error)
{
    if ((double)soup.area.width * (double)soup.area.height / 8 > (double)memory) {
        budget_refuse(&(Budget){.stated = memory}, error);
        return NULL;
    }
    Pattern *pattern = pattern_create((Point){soup.area.x, soup.area.y}, 1, memory, error);
    if (!pattern)
        return NULL;

    Random random = {soup.seed};
    unsigned chance = (unsigned)(soup.density * 2 * CERTAIN + 1) / 2;
    for (Position top = 0; top < soup.area.height; top += BLOCK_SIDE) {
        for (Position left = 0; left < soup.area.width; left += BLOCK_SIDE) {
            Block *block = pattern_block(pattern, left / BLOCK_SIDE, top / BLOCK_SIDE, error);
            if (!block) {
                pattern_destroy(pattern);
                return NULL;
            }
            int width = (int)MIN(soup.area.width - left, BLOCK_SIDE);
            int height = (int)MIN(soup.area.height - top, BLOCK_SIDE);
            for (int y = 0; y < height; y++)
                block->rows[y] = random_cells(&random, chance) >> (BLOCK_SIDE - width);
        }
    }
    return pattern;
}
