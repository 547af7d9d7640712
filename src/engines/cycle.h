/* Notices when a finite world comes back to a state that it has been in, as every one must. From
 * then on any number of generations is less than one cycle's work. It is Brent's method: one
 * remembered state, replaced at ever longer intervals. */
#pragma once

#include "engines/engine.h"

/* A zeroed Cycle knows nothing. */
typedef struct {
    Generation length; /* A multiple of the period, and even; 0 until it is found. */
    Pattern *remembered;
    Extent extent;
    Generation generation;
    long looks;
} Cycle;

/* It is only a short cut, so a lack of memory is no error. */
void cycle_look(Cycle *cycle, const Engine *engine, void *cells, Generation generation,
                size_t memory);
void cycle_forget(Cycle *cycle);
