/* An isotropic rule is run as the B/S rule that is nearest to it. Then each of its exceptional
 * shapes takes one more pass, which reverses the outcome wherever the neighbours make that shape.
 * So a rule pays only for the shapes that it has. */
#pragma once

#include "engines/kernel/gates.h"
#include "rules/hensel.h"

/* A vector of cells, with the vectors of their neighbours clockwise from the north. */
typedef struct {
    Vector cell, ring[8];
} Surrounded;

/* Calls an inline function with the exception's shape as a constant, so that each shape is compiled
 * into a few gates of its own. */
#define CALL_FOR_SHAPE(function, cells, exception)                                                 \
    switch ((exception).count * MOST_SHAPES + (exception).shape) {                                 \
        CASES_FOR_COUNT(function, cells, exception, 1)                                             \
        CASES_FOR_COUNT(function, cells, exception, 2)                                             \
        CASES_FOR_COUNT(function, cells, exception, 3)                                             \
        CASES_FOR_COUNT(function, cells, exception, 4)                                             \
        CASES_FOR_COUNT(function, cells, exception, 5)                                             \
        CASES_FOR_COUNT(function, cells, exception, 6)                                             \
        CASES_FOR_COUNT(function, cells, exception, 7)                                             \
    }
// clang-format off
#define CASES_FOR_COUNT(...)                                                                       \
    CASE(__VA_ARGS__, 0) CASE(__VA_ARGS__, 1) CASE(__VA_ARGS__, 2) CASE(__VA_ARGS__, 3)            \
    CASE(__VA_ARGS__, 4) CASE(__VA_ARGS__, 5) CASE(__VA_ARGS__, 6) CASE(__VA_ARGS__, 7)            \
    CASE(__VA_ARGS__, 8) CASE(__VA_ARGS__, 9) CASE(__VA_ARGS__, 10) CASE(__VA_ARGS__, 11)          \
    CASE(__VA_ARGS__, 12)
// clang-format on
#define CASE(function, cells, exception, count, shape)                                             \
    case (count)*MOST_SHAPES + (shape):                                                            \
        if (hensel_ring(count, shape))                                                             \
            function(cells, (Exception){count, shape, (exception).if_dead, (exception).if_alive}); \
        break;

/* Whether neighbour `i` and the one opposite are as in `ring`. */
INLINE Vector pair_matches(const Surrounded *cells, unsigned ring, int i)
{
    return (ring >> i & 1 ? cells->ring[i] : ~cells->ring[i]) &
           (ring >> (i + 4) & 1 ? cells->ring[i + 4] : ~cells->ring[i + 4]);
}

INLINE Vector ring_matches(const Surrounded *cells, unsigned ring)
{
    Vector edges = pair_matches(cells, ring, 0) & pair_matches(cells, ring, 2);
    Vector corners = pair_matches(cells, ring, 1) & pair_matches(cells, ring, 3);
    return edges & corners;
}

INLINE Vector with_exception(Vector next, Surrounded cells, Exception exception)
{
    const unsigned ring = hensel_ring(exception.count, exception.shape);
    Vector matches = {0};
#pragma GCC unroll 8
    for (int way = 0; way < 8; way++) {
        unsigned turned = 0;
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++)
            turned |= (ring >> i & 1) << ((way % 2 ? 8 - i : i) + way / 2 * 2) % 8;
        matches |= ring_matches(&cells, exception.count > 4 ? ~turned : turned);
    }
    Vector applies = toggle(broadcast(-(Word)exception.if_dead), cells.cell,
                            broadcast(-(Word)(exception.if_dead != exception.if_alive)));
    return toggle(next, matches, applies);
}
