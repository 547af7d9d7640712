/* Every phase of something that repeats. */
#pragma once

#include "analysis/motion.h"
#include "engines/scratch.h"

/* Of all the phases together. What takes more counts as not repeating. */
enum { CYCLE_MOST_CELLS = 1 << 20 };

/* What spreads to twice its size and so much more is taken never to come back. */
enum { CYCLE_MOST_SPREAD = 96 };

/* A zeroed Cycle is empty, and one can be used again and again. */
typedef struct {
    Motion motion;
    int parity; /* Of the first phase. */

    CellList cells; /* Phase after phase. */
    size_t *ends;
    size_t end_capacity;
} Cycle;

/* Runs the cells, of which there are some, until they are as they began. The period is left 0 if
 * that takes more than `most` generations. */
bool cycle_find(Cycle *cycle, Scratch *scratch, Cells cells, int parity, int most, Error *error);
void cycle_release(Cycle *cycle);

/* From 0 to the period, which is the first again after its shift. */
static inline Cells cycle_phase(const Cycle *cycle, int phase)
{
    size_t first = phase > 0 ? cycle->ends[phase - 1] : 0;
    return (Cells){cycle->cells.at + first, cycle->ends[phase] - first};
}

/* Around every phase, as seen from something that keeps its average velocity. */
Rect cycle_reach(const Cycle *cycle);

/* Catagolue's name for it. The caller must free it. */
char *cycle_apgcode(const Cycle *cycle, const Rule *rule, Error *error);
