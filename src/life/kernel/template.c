/* One kernel. The build compiles this once for each instruction set, and names it by KERNEL_NAME
 * and KERNEL_SYMBOL. */
#include "life/kernel/circuits.h"
#include "life/kernel/kernel.h"

/* A vector of cells, and the sum of each with its two side neighbours. */
typedef struct {
    Vector cells;
    Sum sum;
} Cells;

/* The same stretch of both halves of a row. */
typedef struct {
    Cells odd, even;
} Row;

INLINE Row load_row(const uint64_t *odd_words, ptrdiff_t half)
{
    const uint64_t *even_words = odd_words + half;
    Vector odd = load(odd_words);
    Vector even = load(even_words);
    return (Row){
        .odd = {odd, add(odd, even, load_next_bits(even_words))},
        .even = {even, add(odd, even, load_previous_bits(odd_words))},
    };
}

/* `outcomes` is NULL for Life. Inlining settles that at compile time. */
INLINE Vector next(Sum a, Sum b, Sum outer, Vector cells, const Outcomes *outcomes)
{
    return outcomes ? next_in_any_rule(a, b, outer, cells, outcomes)
                    : next_in_life(a, b, outer, cells);
}

INLINE void step_upper(uint64_t *target, Cells above, Cells upper, Cells lower,
                       const Outcomes *outcomes)
{
    store(target, next(upper.sum, lower.sum, above.sum, upper.cells, outcomes));
}

INLINE void step_lower(uint64_t *target, Cells upper, Cells lower, Cells below,
                       const Outcomes *outcomes)
{
    store(target, next(upper.sum, lower.sum, below.sum, lower.cells, outcomes));
}

/* Goes down a column one vector wide, two rows at a time, with the sums kept in registers. */
INLINE void step_column(Strip strip, ptrdiff_t column, const Outcomes *outcomes)
{
    const uint64_t *source = strip.source + column;
    uint64_t *target = strip.target + column;
    const ptrdiff_t stride = strip.stride;
    const ptrdiff_t half = strip.half;

    Row above = load_row(source - stride, half);
    Row upper = load_row(source, half);
    for (int pairs = strip.rows / 2; pairs > 0; pairs--) {
        Row lower = load_row(source + stride, half);
        step_upper(target, above.odd, upper.odd, lower.odd, outcomes);
        step_upper(target + half, above.even, upper.even, lower.even, outcomes);

        Row below = load_row(source + 2 * stride, half);
        step_lower(target + stride, upper.odd, lower.odd, below.odd, outcomes);
        step_lower(target + stride + half, upper.even, lower.even, below.even, outcomes);

        above = lower;
        upper = below;
        source += 2 * stride;
        target += 2 * stride;
    }
    if (strip.rows % 2) {
        Row lower = load_row(source + stride, half);
        step_upper(target, above.odd, upper.odd, lower.odd, outcomes);
        step_upper(target + half, above.even, upper.even, lower.even, outcomes);
    }
}

INLINE void step_columns(Strip strip, const Outcomes *outcomes)
{
    for (ptrdiff_t column = 0; column < strip.half; column += LANES)
        step_column(strip, column, outcomes);
}

static void step(const Strip *strip, Rule rule)
{
    if (rule_is_life(rule)) {
        step_columns(*strip, NULL);
    } else {
        Outcomes outcomes;
        tabulate_outcomes(&outcomes, rule);
        step_columns(*strip, &outcomes);
    }
}

/* Here because the baseline x86-64 has no instruction for it. */
static uint64_t count_bits(const uint64_t *words, ptrdiff_t count)
{
    uint64_t bits = 0;
    for (ptrdiff_t i = 0; i < count; i++)
        bits += (uint64_t)__builtin_popcountll(words[i]);
    return bits;
}

extern const Kernel KERNEL_SYMBOL;
const Kernel KERNEL_SYMBOL = {KERNEL_NAME, LANES, step, count_bits};
