/* Changing the rule and the grid under the same cells. */
#include "session/game_state.h"

enum { MARGIN = 8 };

/* Cells that would be off the grid are moved to its middle, all together. */
static bool remake(Game *game, const Rule *rule, Grid grid, Error *error)
{
    World world;
    if (!history_prepare(game->history, game->universe, error) ||
        !universe_capture(game->universe, &world, error))
        return false;
    Rect bounds = world_bounds(&world);
    if (rule_states(rule) != rule_states(world.rule)) {
        StateMap map = rule_conversion(world.rule, rule);
        Pattern *alive =
            pattern_reshaped(world.pattern, (Reshaping){bounds, .states = &map}, error);
        pattern_destroy(world.pattern);
        world.pattern = alive;
    }
    Point shift = rect_covers(grid_area(grid), bounds)
                      ? (Point){0}
                      : point_minus((Point){0}, rect_middle(bounds));
    if (world.pattern)
        pattern_move(world.pattern, shift.x, shift.y);
    rule_release(world.rule);
    world.rule = rule_share(rule);
    world.grid = grid;

    Change change = {bookmark_of(game), world.generation, chapter_of(game), true, &world};
    bool remade = world.pattern && game_load_world(game, &world, error);
    if (remade) {
        on_cancel(game, NULL, error);
        history_record(game->history, change);
        game->news.shift = point_plus(game->news.shift, shift);
        game->selection =
            rect_intersection(rect_moved(change.before.selection, shift), grid_area(grid));
    }
    world_release(&world);
    return remade;
}

bool on_set_rule(Game *game, const Request *request, Error *error)
{
    return remake(game, request->rule, info_of(game)->grid, error);
}

bool on_set_grid(Game *game, const Request *request, Error *error)
{
    if (!remake(game, info_of(game)->rule, request->grid, error))
        return false;
    game->news.reframed |= grid_is_finite(request->grid);
    return true;
}

static int side_for(Position cells, Position usual)
{
    return (int)MIN(cells <= usual ? usual : cells + 2 * MARGIN, GRID_MAX_SIDE);
}

/* From a torus to a plane, from a plane to no edges at all, and round again. */
static Grid next_grid(Game *game, Rect in_view)
{
    Grid now = info_of(game)->grid;
    if (now.topology == TOPOLOGY_PLANE)
        return (Grid){0};
    if (grid_is_bounded(now)) {
        bool is_torus = now.topology == TOPOLOGY_TORUS && grid_is_plain(now);
        return (Grid){is_torus ? TOPOLOGY_PLANE : TOPOLOGY_TORUS, now.width, .height = now.height};
    }
    Rect bounds = universe_extent(game->universe).bounds;
    Rect usual =
        grid_is_finite(game->last_finite_grid) ? grid_area(game->last_finite_grid) : in_view;
    return (Grid){TOPOLOGY_TORUS, side_for(bounds.width, usual.width),
                  .height = side_for(bounds.height, usual.height)};
}

bool on_next_edge(Game *game, const Request *request, Error *error)
{
    static const char *const explanations[] = {
        [TOPOLOGY_INFINITE] = "Infinite: there are no edges",
        [TOPOLOGY_TORUS] = "Torus: cells that leave one edge enter at the other",
        [TOPOLOGY_PLANE] = "Plane: beyond the edges, cells are dead",
    };
    Grid grid = next_grid(game, request->area);
    if (!remake(game, info_of(game)->rule, grid, error))
        return false;
    game_tell(game, explanations[grid.topology], false);
    return true;
}
