/* Pictures of a universe that go on past the edges of its grid. */
#pragma once

#include "engines/universe.h"

/* As universe_rasterise(), but a grid that wraps is drawn again and again, to fill the view. Past
 * any other joined edge is one line of cells: those that the edge has for neighbours. */
bool rasterise_repeating(const Universe *universe, View view, Raster *raster, Error *error);
