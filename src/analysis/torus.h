/* Ways to look at a torus as if it had no seams. The grid must wrap, and the cells be on it. */
#pragma once

#include "cells/cell_list.h"
#include "engines/universe.h"

/* Adds the copies of the cells that are within a margin of the grid. */
bool torus_repeat(CellList *cells, Grid grid, int margin, Error *error);

/* Fills in a new world, with the cells rolled round so that the seams run along the middle of the
 * widest empty bands. */
bool torus_centred(const World *world, EngineOptions engine_options, World *centred, Error *error);
