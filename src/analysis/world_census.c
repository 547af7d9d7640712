#include "analysis/world_census.h"

#include "analysis/classifier.h"
#include "analysis/settler.h"

enum { MOST_CELLS = 1 << 24 };

/* A soup's, with room for a pattern of any size, and for one that lasts far longer. */
static SettlingLimits limits_for(Cells cells)
{
    Rect bounds = cells_bounds(cells);
    SettlingLimits soup = SOUP_LIMITS;
    return (SettlingLimits){.span = 16 * soup.span + 2 * MAX(bounds.width, bounds.height),
                            .activity = 4 * soup.activity + cells.count,
                            .work = 32 * soup.work + 256 * cells.count,
                            .escapees = 4 * soup.escapees + cells.count / 16};
}

static bool count_on_plane(const World *world, EngineOptions engine_options, const Cancel *cancel,
                           Census *census, Error *error)
{
    CellList cells = {0};
    Settler *settler = settler_create(world->rule, engine_options, error);
    bool is_counted =
        settler &&
        cell_list_read(&cells, world->pattern, rect_middle(world_bounds(world)), MOST_CELLS,
                       error) &&
        settler_run(settler, cells_of(&cells), 0, limits_for(cells_of(&cells)), cancel, error) &&
        census_add(census, settler_census(settler), error);
    settler_destroy(settler);
    cell_list_release(&cells);
    return is_counted;
}

bool census_of_world(const World *world, EngineOptions engine_options, const Cancel *cancel,
                     Census *census, Error *error)
{
    *census = (Census){0};
    bool is_counted = count_on_plane(world, engine_options, cancel, census, error);
    census_sort(census);
    return is_counted;
}
