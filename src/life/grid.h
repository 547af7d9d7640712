/* The surface that cells live on: its size, and what lies past its edges. */
#pragma once

#include "life/geometry.h"
#include "life/rule.h"

enum { GRID_MAX_SIDE = 65536 };

typedef enum { TOPOLOGY_INFINITE, TOPOLOGY_TORUS, TOPOLOGY_PLANE } Topology;

typedef struct {
    Topology topology;
    int width, height; /* 0 where there is no bound. */
} Grid;

static inline bool grid_is_bounded(Grid grid)
{
    return grid.topology != TOPOLOGY_INFINITE;
}

/* The cells of a bounded grid. */
Rect grid_area(Grid grid);

const char *topology_name(Topology topology);

/* Reads what follows the colon in a Golly rule: T80,60, P80,60, or T80 for a square. */
bool grid_parse_suffix(const char *suffix, Grid *grid, Error *error);

/* The rule as Golly writes it, with a suffix if the grid is bounded: B3/S23:T80,60. */
RuleText rule_and_grid_text(Rule rule, Grid grid);
