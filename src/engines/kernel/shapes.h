/* The circuit for an isotropic rule: that for its counts, with the outcome reversed wherever the
 * neighbours make one of its exceptional shapes. The loops here are unrolled, so that each shape
 * becomes a few gates behind one branch. */
#pragma once

#include "engines/kernel/gates.h"
#include "rules/hensel.h"

/* So many vectors share each branch. */
enum { SHAPE_VECTORS = 2 };

/* A vector of cells, with the vectors of their neighbours clockwise from the north. */
typedef struct {
    Vector cell, ring[8];
} Surrounded;

/* The count is checked later, so only the live neighbours need be looked at; or else only the dead
 * ones, where those are fewer. */
INLINE Vector has_shape(const Surrounded *cells, int count, int shape)
{
    const unsigned ring = hensel_ring(count, shape);
    Vector any = {0};
#pragma GCC unroll 8
    for (int way = 0; way < 8; way++) {
        Vector all = broadcast((Word)-1);
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            Vector neighbour = cells->ring[((way % 2 ? 8 - i : i) + way / 2 * 2) % 8];
            if (ring >> i & 1)
                all &= count > 4 ? ~neighbour : neighbour;
        }
        any |= all;
    }
    return any;
}

/* It takes 8 for 0 and 9 for 1, which no count of 1 to 7 neighbours can confuse. */
INLINE Vector total_is(Total total, int value)
{
    return (value & 1 ? total.ones : ~total.ones) & (value & 2 ? total.twos : ~total.twos) &
           (value & 4 ? total.twos_carry ^ total.fours : ~(total.twos_carry ^ total.fours));
}

INLINE void reverse_exceptions(const Surrounded *cells, const Total *totals, int count,
                               const Logic *logic, Vector *next)
{
    const unsigned births = logic->exceptions[BIRTH][count];
    const unsigned survivals = logic->exceptions[SURVIVAL][count];
    if (!(births | survivals))
        return;
    Vector if_dead[SHAPE_VECTORS] = {0};
    Vector if_alive[SHAPE_VECTORS] = {0};
#pragma GCC unroll 13
    for (int shape = 0; shape < MOST_SHAPES; shape++) {
        if (!hensel_ring(count, shape) || !((births | survivals) >> shape & 1))
            continue;
        /* This hides that all shapes read the same cells. The compiler would otherwise work out
         * the gates that they share before any branch, even for those that the rule skips. */
        __asm__ volatile("" : "+r"(cells));
#pragma GCC unroll 2
        for (int i = 0; i < SHAPE_VECTORS; i++) {
            Vector matches = has_shape(&cells[i], count, shape);
            if_dead[i] |= matches & broadcast(-(Word)(births >> shape & 1));
            if_alive[i] |= matches & broadcast(-(Word)(survivals >> shape & 1));
        }
    }
#pragma GCC unroll 2
    for (int i = 0; i < SHAPE_VECTORS; i++)
        next[i] ^= choose(cells[i].cell, if_alive[i] & total_is(totals[i], count + 1),
                          if_dead[i] & total_is(totals[i], count));
}

INLINE void next_by_shapes(const Surrounded cells[SHAPE_VECTORS], const Logic *logic,
                           const Outcomes *outcomes, Vector next[SHAPE_VECTORS])
{
    Total totals[SHAPE_VECTORS];
#pragma GCC unroll 2
    for (int i = 0; i < SHAPE_VECTORS; i++) {
        const Vector *ring = cells[i].ring;
        totals[i] = total_of(add(ring[7], ring[0], ring[1]), add(ring[6], cells[i].cell, ring[2]),
                             add(ring[5], ring[4], ring[3]));
        next[i] = outcome_of(totals[i], cells[i].cell, outcomes);
    }
#pragma GCC unroll 7
    for (int count = 1; count <= 7; count++)
        reverse_exceptions(cells, totals, count, logic, next);
}
