/* The objects that one world settles into. */
#pragma once

#include "analysis/census.h"
#include "engines/universe.h"

/* Fills in a new census of one soup, sorted. The caller must release it, even on failure. If it is
 * cancelled, it fails. */
bool census_of_world(const World *world, EngineOptions engine_options, const Cancel *cancel,
                     Census *census, Error *error);
