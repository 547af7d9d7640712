/* The neighbourhoods of Larger than Life, as Golly spells them after the N. */
#pragma once

#include "rules/neighbourhood.h"
#include "rules/sums.h"

enum { MOST_RANGE = 500 };

/* Makes sums that have those weights, from a text in capitals. The middle cell has its own weight
 * only under NW; otherwise it has one more than it would have as a neighbour. NULL on failure. */
Sums *weights_parse(const char *text, int range, int states, Lattice *lattice, Error *error);
