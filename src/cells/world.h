/* Everything that a pattern file holds: a universe at rest. */
#pragma once

#include "cells/grid.h"
#include "cells/pattern.h"

/* It owns its pattern and its notes. */
typedef struct {
    Pattern *pattern; /* NULL counts as no cells. */
    Rule rule;
    Grid grid;
    Generation generation;
    /* The name, author and comments, or NULL. Each is a line that begins with N, O or C to tell
     * which, and ends with a newline. */
    char *notes;
} World;

Rect world_bounds(const World *world);

/* Whether it is Conway's rule on the infinite plane, which a file need not say. */
bool world_is_plain_life(const World *world);

/* Fails if any cell is off the grid: cells are never clipped silently. */
bool world_check_fit(const World *world, Error *error);

/* Fills in a new world with the same pattern, which from then on must not change. */
bool world_share(const World *world, World *copy, Error *error);

/* Frees what it owns, and leaves it without cells or notes. */
void world_release(World *world);
