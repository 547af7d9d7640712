/* What the next generation will do to a cell, and why. */
#pragma once

#include "base/text.h"
#include "cells/grid.h"
#include "cells/raster.h"
#include "rules/rule.h"

/* Cells at scale 0, with what decides their future. */
typedef struct {
    const Raster *raster;
    const Rule *rule;
    Generation generation;
    Grid grid;
} Situation;

typedef enum { STAYS_EMPTY, IS_BORN, SURVIVES, DIES, GOES_ON_DYING } Outlook;

/* Whether the raster has the cell and all of its neighbours. Nothing else here may be asked
 * otherwise. */
bool outlook_is_known(Situation situation, Point cell);

Outlook outlook_of(Situation situation, Point cell);

/* "1 neighbour: dies of loneliness" */
Phrase outlook_sentence(Situation situation, Point cell);
