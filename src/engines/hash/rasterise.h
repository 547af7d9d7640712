/* What can be seen of a forest's root without changing it. */
#pragma once

#include "engines/hash/node_store.h"

Census forest_measure(const Forest *forest);

/* The raster has just been reset. The cost follows its samples, not the population. */
bool forest_rasterise(const Forest *forest, Raster *raster, Error *error);
