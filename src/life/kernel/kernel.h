/* The inner loops, compiled once for each instruction set and chosen at run time.
 *
 * A kernel works on rows of bits in which the odd-numbered cells come first and the even-numbered
 * ones follow, `half` words of each:
 *
 *     word    -1      0 ... half-1     half ... 2*half-1    2*half
 *     cells   ...-1   1, 3, 5, ...     0, 2, 4, ...         the next even cell...
 *
 * One of a cell's two side neighbours is then the same bit of the other half, which saves half of
 * the shifts. A kernel knows nothing of edges: it reads the words just outside a row, and the rows
 * just above and below a strip, and its caller puts there whatever the topology says. */
#pragma once

#include "life/rule.h"

typedef struct {
    const uint64_t *source; /* The first row. */
    uint64_t *target;       /* Where its next generation goes. It must not overlap the source. */
    ptrdiff_t stride;       /* Words from one row to the next. */
    ptrdiff_t half;         /* A multiple of the kernel's lanes. */
    int rows;
} Strip;

typedef struct {
    const char *name;
    int lanes; /* Words in a vector. */
    void (*step)(const Strip *strip, Rule rule);
    uint64_t (*count_bits)(const uint64_t *words, ptrdiff_t count);
} Kernel;

/* Every kernel's name, whether or not it can run here; NULL after the last. */
const char *kernel_name(int index);

/* NULL if there is no such kernel, or this processor cannot run it. */
const Kernel *kernel_find(const char *name);

const Kernel *kernel_best(void);
