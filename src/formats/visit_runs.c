#include "formats/writers.h"

#include <stdlib.h>

/* Four times the largest grid. */
enum { MOST_BLOCKS = 1 << 22 };

typedef struct {
    Point corner;
    const Block *block;
} Placed;

static bool collect(void *context, Point corner, const Block *block)
{
    Placed **next = context;
    *(*next)++ = (Placed){corner, block};
    return true;
}

static int in_reading_order(const void *first, const void *second)
{
    Point a = ((const Placed *)first)->corner;
    Point b = ((const Placed *)second)->corner;
    Position difference = a.y != b.y ? a.y - b.y : a.x - b.x;
    return (difference > 0) - (difference < 0);
}

static void visit_row(Placed placed, int planes, int y, RunVisitor *visit, void *context)
{
    for (uint64_t left = block_occupied(placed.block, planes, y); left;) {
        int first = __builtin_ctzll(left);
        int state = block_state(placed.block, planes, first, y);
        uint64_t alike = left & block_cells_in_state(placed.block, planes, y, state);
        uint64_t carried = alike + (UINT64_C(1) << first); /* The carry stops just past the run. */
        int end = carried ? __builtin_ctzll(carried) : 64;
        visit(context, point_plus(placed.corner, (Point){first, y}), end - first, state);
        left &= ~(alike & ~carried);
    }
}

bool visit_runs(const World *world, const Output *output, RunVisitor *visit, void *context,
                Error *error)
{
    if (!world->pattern)
        return true;
    double count = pattern_survey(world->pattern).blocks;
    if (count > MOST_BLOCKS)
        return FAIL(error, "the pattern is too large for any format but macrocell (.mc)");
    Placed *blocks = allocate((size_t)count * sizeof *blocks, error);
    if (!blocks)
        return false;
    Placed *end = blocks;
    pattern_visit(world->pattern, collect, &end);
    qsort(blocks, (size_t)(end - blocks), sizeof *blocks, in_reading_order);

    int planes = pattern_planes(world->pattern);
    for (const Placed *band = blocks; band < end && !output_has_failed(output);) {
        const Placed *next_band = band;
        while (next_band < end && next_band->corner.y == band->corner.y)
            next_band++;
        for (int y = 0; y < BLOCK_SIDE; y++) {
            for (const Placed *at = band; at < next_band; at++)
                visit_row(*at, planes, y, visit, context);
        }
        band = next_band;
    }
    free(blocks);
    return true;
}
