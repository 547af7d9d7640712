#include "life/grid.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *name, *letter;
} topologies[] = {
    [TOPOLOGY_INFINITE] = {"infinite", NULL},
    [TOPOLOGY_TORUS] = {"torus", "T"},
    [TOPOLOGY_PLANE] = {"plane", "P"},
};

Rect grid_area(Grid grid)
{
    return rect_centred(grid.width, grid.height);
}

const char *topology_name(Topology topology)
{
    return topologies[topology].name;
}

static bool scan_topology(const char **cursor, Topology *topology)
{
    for (int i = 0; i < COUNT(topologies); i++) {
        if (topologies[i].letter && skip_word(cursor, topologies[i].letter)) {
            *topology = (Topology)i;
            return true;
        }
    }
    return false;
}

bool grid_parse_suffix(const char *suffix, Grid *grid, Error *error)
{
    const char *cursor = suffix;
    Topology topology = TOPOLOGY_INFINITE;
    Wide width = 0;
    bool known = scan_topology(&cursor, &topology) && scan_natural(&cursor, &width);
    Wide height = width;
    if (known && skip_word(&cursor, ","))
        known = scan_natural(&cursor, &height);

    if (!known || *cursor)
        return FAIL(error, "cannot run the grid ':%.40s': only tori (:T80,60) and planes (:P80,60)",
                    suffix);
    if (width == 0 && height == 0)
        topology = TOPOLOGY_INFINITE;
    else if (MIN(width, height) < 1 || MAX(width, height) > GRID_MAX_SIDE)
        return FAIL(error, "cannot run the grid ':%.40s': each side must be from 1 to %d", suffix,
                    GRID_MAX_SIDE);
    *grid = (Grid){topology, (int)width, (int)height};
    return true;
}

RuleText rule_and_grid_text(Rule rule, Grid grid)
{
    RuleText written = rule_text(rule);
    size_t length = strlen(written.text);
    if (grid_is_bounded(grid))
        snprintf(written.text + length, sizeof written.text - length, ":%s%d,%d",
                 topologies[grid.topology].letter, grid.width, grid.height);
    return written;
}
