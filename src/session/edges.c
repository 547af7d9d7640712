#include "session/edges.h"

enum { MARGIN = 8 };

static int side_for(Position cells, int usual)
{
    return cells <= usual ? usual : (int)MIN(cells + 2 * MARGIN, GRID_MAX_SIDE);
}

bool edges_next(Grid now, Rect bounds, Grid usual, Grid *next, Point *shift, Error *error)
{
    *shift = (Point){0};
    *next = (Grid){TOPOLOGY_TORUS, now.width, .height = now.height};
    if (grid_is_bounded(now) && grid_is_plain(now))
        *next = now.topology == TOPOLOGY_TORUS
                    ? (Grid){TOPOLOGY_PLANE, now.width, .height = now.height}
                    : (Grid){0};
    if (grid_is_bounded(now))
        return true;

    if (MAX(bounds.width, bounds.height) > GRID_MAX_SIDE)
        return FAIL(error,
                    "The pattern is too large for a torus, which has at most %d cells a side",
                    GRID_MAX_SIDE);
    next->width = side_for(bounds.width, usual.width);
    next->height = side_for(bounds.height, usual.height);
    Rect centred = rect_centred(bounds.width, bounds.height);
    if (!rect_covers(grid_area(*next), bounds))
        *shift = (Point){centred.x - bounds.x, centred.y - bounds.y};
    return true;
}

const char *edges_explained(Topology topology)
{
    if (topology == TOPOLOGY_TORUS)
        return "Torus: cells that leave one edge enter at the other";
    return topology == TOPOLOGY_PLANE ? "Plane: beyond the edges, cells are dead"
                                      : "Infinite: there are no edges";
}
