/* Changing a world's grid: from a torus to a plane, from a plane to no edges at all, and round
 * again. */
#pragma once

#include "life/grid.h"

/* `bounds` are the cells', and `usual` has the size that a new torus should have if they allow. If
 * they must move to be on it, `shift` says how far. */
bool edges_next(Grid now, Rect bounds, Grid usual, Grid *next, Point *shift, Error *error);

/* What that kind of edge means, for a newcomer. */
const char *edges_explained(Topology topology);
