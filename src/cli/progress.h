/* Shows on a terminal that a long piece of work is going on, and lets Ctrl+C stop it. */
#pragma once

#include "base/cancel.h"
#include "engines/universe.h"
#include "platform/machine.h"

typedef struct {
    const UniverseInfo *info;
    Generation start, count;
    Seconds next_showing; /* INFINITY unless there is a terminal to show it on. */
    bool is_shown;
} ProgressLine;

/* For so many generations from the present one. With no facts it can only say that it is working.
 */
ProgressLine progress_begin(const UniverseInfo *info, Generation count);
void progress_end(const ProgressLine *progress);

/* For a Watch, whose context is a ProgressLine. */
bool progress_wants_stop(void *progress);
bool progress_was_interrupted(void);
const Cancel *progress_cancel(void);
