/* Pictures of a universe that go on past the edges of its grid. */
#pragma once

#include "engines/universe.h"

/* As universe_rasterise(), but a grid that wraps is drawn again and again, to fill the view. Past
 * any other joined edge is one line of cells: those that the edge has for neighbours. */
bool rasterise_repeating(const Universe *universe, View view, Raster *raster, Error *error);

/* Fills in a new world on the infinite plane, with the cells of such a picture. The area has at
 * most a few million. */
bool capture_surroundings(const Universe *universe, Rect area, World *world, Error *error);
