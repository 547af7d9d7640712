#include "cells/world.h"

#include <stdlib.h>
#include <string.h>

Rect world_bounds(const World *world)
{
    return world->pattern ? pattern_survey(world->pattern).bounds : (Rect){0};
}

bool world_is_plain_life(const World *world)
{
    return strcmp(rule_and_grid_text(world->rule, world->grid).text, "B3/S23") == 0;
}

bool world_check_fit(const World *world, Error *error)
{
    Grid grid = world->grid;
    Rect bounds = world_bounds(world);
    Rect area = grid_area(grid);
    if (rect_covers(area, bounds))
        return true;
    if (!rect_covers(RECT_OF_ALL_POSITIONS, bounds))
        return FAIL(error, TOO_FAR_OUT);
    if (bounds.width > area.width || bounds.height > area.height)
        return FAIL(error, "the pattern is %sx%s, too large for its grid: %s",
                    wide_digits(bounds.width).text, wide_digits(bounds.height).text,
                    grid_description(grid, "x").text);
    return FAIL(error, "at %s,%s the pattern lies outside its grid: %s", wide_digits(bounds.x).text,
                wide_digits(bounds.y).text, grid_description(grid, "x").text);
}

bool world_share(const World *world, World *copy, Error *error)
{
    char *notes = world->notes ? strdup(world->notes) : NULL;
    if (world->notes && !notes)
        return FAIL(error, "out of memory");
    *copy = *world;
    copy->notes = notes;
    copy->pattern = world->pattern ? pattern_share(world->pattern) : NULL;
    return true;
}

void world_release(World *world)
{
    pattern_destroy(world->pattern);
    free(world->notes);
    world->pattern = NULL;
    world->notes = NULL;
}
