/* Splits a pseudo-object or a fleet wherever its parts evolve the same alone. */
#pragma once

#include "analysis/cycle.h"

/* Numbers the parts from 0, and gives that of each cell of the first phase. No part can be split
 * further, unless the search for a way takes too long: then there is only one. */
bool separate(const Cycle *cycle, const Rule *rule, uint32_t *part_of, int *parts, Error *error);
