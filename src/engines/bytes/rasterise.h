/* Counts and draws the cells of the byte engine, as its `measure` and `rasterise`. */
#pragma once

#include "engines/engine.h"

Extent field_measure(void *cells);
bool field_rasterise(void *cells, Raster *raster, Error *error);
