/* Shows on a terminal that a long piece of work is going on, and lets Ctrl+C stop it. */
#pragma once

#include "engines/universe.h"
#include "platform/machine.h"

typedef struct {
    const UniverseInfo *info;
    Generation start, count;
    Seconds next_showing; /* INFINITY unless there is a terminal to show it on. */
    bool is_shown;
} Progress;

/* For so many generations from the present one. With no facts it can only say that it is working.
 */
Progress progress_begin(const UniverseInfo *info, Generation count);
void progress_end(const Progress *progress);

/* For a Watch, whose context is a Progress. */
bool progress_wants_stop(void *progress);
bool progress_was_interrupted(void);
