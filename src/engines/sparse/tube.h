/* Runs a grid that is bounded one way and endless the other, as part of the infinite plane. */
#pragma once

#include "engines/sparse/stride.h"

/* Kills the cells that are off the grid. */
void tube_trim(Sparse *sparse);

/* One generation. On failure the cells are as they were. */
bool tube_step(Sparse *sparse, Error *error);
