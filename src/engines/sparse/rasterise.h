/* Counts and draws the cells of the sparse engine, as its `measure` and `rasterise`. */
#pragma once

#include "engines/engine.h"

Extent sparse_measure(void *cells);
bool sparse_rasterise(void *cells, Raster *raster, Error *error);
