/* The public interface: reading and writing cells. */
#include "api/handle.h"

#include <stdlib.h>

#define MOST_CELLS ((Position)1 << 30)

/* An area is read a part at a time. */
enum { PART_SIDE = 2048 };

static bool find_bounds(Universe *universe, BiotaRect *bounds, Error *error)
{
    Rect box = universe_extent(universe).live_bounds;
    if (rect_is_empty(box))
        box = (Rect){0};
    else if (!rect_covers(rect_grown((Rect){0}, INT64_MAX / 2), box))
        return FAIL(error, "the cells are too far out for 64 bits");
    *bounds = (BiotaRect){(int64_t)box.x, (int64_t)box.y, (int64_t)box.width, (int64_t)box.height};
    return true;
}

bool biota_bounds(BiotaUniverse *universe, BiotaRect *bounds, BiotaError *error)
{
    Error cause;
    return pass_on(find_bounds(universe->inner, bounds, &cause), &cause, error);
}

static Rect rect_of(BiotaRect area)
{
    return (Rect){area.x, area.y, area.width, area.height};
}

static bool check_size(Rect area, Error *error)
{
    return (area.width >= 0 && area.height >= 0 && area.width * area.height <= MOST_CELLS) ||
           FAIL(error, "an area must have from 0 to 2^30 cells");
}

static bool get_cells(Universe *universe, Rect area, uint8_t *states, Error *error)
{
    uint8_t mask = rule_has_marks(universe_info(universe)->rule) ? 1 : UINT8_MAX;
    Raster part = {0};
    bool is_read = check_size(area, error);
    for (Position top = 0; is_read && !rect_is_empty(area) && top < area.height; top += PART_SIDE) {
        for (Position left = 0; is_read && left < area.width; left += PART_SIDE) {
            View view = {{area.x + left, area.y + top},
                         0,
                         (int)MIN(area.width - left, PART_SIDE),
                         (int)MIN(area.height - top, PART_SIDE)};
            is_read = universe_rasterise(universe, view, &part, error);
            for (int y = 0; is_read && y < view.height; y++) {
                uint8_t *row = states + (size_t)((top + y) * area.width + left);
                for (int x = 0; x < view.width; x++)
                    row[x] = part.samples[y * view.width + x] & mask;
            }
        }
    }
    raster_release(&part);
    return is_read;
}

bool biota_get_cells(BiotaUniverse *universe, BiotaRect area, uint8_t *states, BiotaError *error)
{
    Error cause;
    return pass_on(get_cells(universe->inner, rect_of(area), states, &cause), &cause, error);
}

bool biota_get_cell(BiotaUniverse *universe, int64_t x, int64_t y, int *state, BiotaError *error)
{
    uint8_t byte = 0;
    bool is_read = biota_get_cells(universe, (BiotaRect){x, y, 1, 1}, &byte, error);
    *state = byte;
    return is_read;
}

static bool check_state(const Universe *universe, int state, Error *error)
{
    return (state >= 0 && state < rule_states(universe_info(universe)->rule)) ||
           FAIL(error, "the rule has no state %d", state);
}

static Pattern *cells_to_kill(const Universe *universe, Rect area, const uint8_t *states,
                              Error *error)
{
    size_t count = (size_t)(area.width * area.height);
    uint8_t *is_killed = allocate(count, error);
    bool is_checked = is_killed != NULL;
    for (size_t i = 0; is_checked && i < count; i++) {
        is_checked = check_state(universe, states[i], error);
        is_killed[i] = states[i] == 0;
    }
    Pattern *killed =
        is_checked
            ? pattern_of_states(is_killed, area, rule_planes(universe_info(universe)->rule), error)
            : NULL;
    free(is_killed);
    return killed;
}

/* Killing needs next to no memory, so it comes last. */
static bool set_cells(Universe *universe, Rect area, const uint8_t *states, Error *error)
{
    const UniverseInfo *info = universe_info(universe);
    if (!check_size(area, error))
        return false;
    if (rect_is_empty(area))
        return true;
    if (!rect_covers(grid_area(info->grid), area))
        return FAIL(error, "%s is off the grid",
                    area.width * area.height == 1 ? "the cell" : "part of the area");
    Pattern *killed = cells_to_kill(universe, area, states, error);
    Pattern *added =
        killed ? pattern_of_states(states, area, rule_planes(info->rule), error) : NULL;
    bool is_set = added && universe_paint(universe, added, true, error) &&
                  universe_paint(universe, killed, false, error);
    pattern_destroy(killed);
    pattern_destroy(added);
    return is_set;
}

bool biota_set_cells(BiotaUniverse *universe, BiotaRect area, const uint8_t *states,
                     BiotaError *error)
{
    Error cause;
    return pass_on(set_cells(universe->inner, rect_of(area), states, &cause), &cause, error);
}

bool biota_set_cell(BiotaUniverse *universe, int64_t x, int64_t y, int state, BiotaError *error)
{
    Error cause;
    return pass_on(check_state(universe->inner, state, &cause), &cause, error) &&
           biota_set_cells(universe, (BiotaRect){x, y, 1, 1}, &(uint8_t){(uint8_t)state}, error);
}
