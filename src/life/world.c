#include "life/world.h"

#include <stdlib.h>

Rect world_bounds(const World *world)
{
    return world->pattern ? pattern_bounds(world->pattern) : (Rect){0};
}

bool world_check_fit(const World *world, Error *error)
{
    Grid grid = world->grid;
    Rect bounds = world_bounds(world);
    if (!grid_is_bounded(grid) || rect_covers(grid_area(grid), bounds))
        return true;
    if (bounds.width > grid.width || bounds.height > grid.height)
        return FAIL(error, "the pattern is %sx%s, too large for its %dx%d %s",
                    wide_digits(bounds.width).text, wide_digits(bounds.height).text, grid.width,
                    grid.height, topology_name(grid.topology));
    return FAIL(error, "at %s,%s the pattern lies outside its %dx%d %s", wide_digits(bounds.x).text,
                wide_digits(bounds.y).text, grid.width, grid.height, topology_name(grid.topology));
}

void world_release(World *world)
{
    pattern_destroy(world->pattern);
    free(world->notes);
    world->pattern = NULL;
    world->notes = NULL;
}
