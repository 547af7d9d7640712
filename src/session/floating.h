/* Cells that are handled apart from their world: a ghost's, or those of a selection on the move. */
#pragma once

#include "engines/universe.h"

/* A zeroed one has no cells. */
typedef struct {
    Pattern *cells;
    Point shift; /* To where they are. */

    /* If it has been taken on in time: what it was, so many steps ago. */
    Pattern *first;
    int age;
} Floating;

Floating floating_share(const Floating *floating);
void floating_release(Floating *floating);
Rect floating_bounds(const Floating *floating);

typedef struct {
    const Floating *floating;
    bool goes_back;
    const Rule *rule;
    Generation generation; /* Of its world. */
    EngineOptions engine_options;
} Retiming;

/* Fills in a new one, one generation on or back; or two, if the rule's background flashes. */
bool floating_retimed(Retiming retiming, const Cancel *cancel, Floating *result, Error *error);
