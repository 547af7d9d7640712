/* Lets a grid that is bounded one way and endless the other leap as part of the infinite plane.
 * Before a leap the tube is given surroundings that act as its edges do, and afterwards they are
 * cut away. Each square here is centred on the origin, and is as it was after a failure. */
#pragma once

#include "engines/hash/node_store.h"

/* Of the least square that takes in the tube's whole width. */
int tube_level(Grid grid);

/* Fills the rest of a square above that level with copies of a tube that wraps, or else builds
 * walls along its edges. */
bool tube_surround(NodeStore *store, Grid grid, Id *square, int level, Error *error);

/* Leaves only the cells that are on the grid. */
bool tube_crop(NodeStore *store, Grid grid, Id *square, int level, Error *error);
