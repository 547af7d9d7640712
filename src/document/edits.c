#include "document/edits.h"

static Grid grid_of(const Document *document)
{
    return document_info(document)->grid;
}

bool edit_capture_chosen(Document *document, World *world, Error *error)
{
    Rect selection = document_selection(document);
    if (!universe_capture(document_universe(document), world, error))
        return false;
    if (rect_is_empty(selection))
        return true;
    World all = *world;
    *world =
        (World){.pattern = pattern_reshaped(all.pattern, (Reshaping){.kept = selection}, error),
                .rule = rule_share(all.rule),
                .generation = all.generation};
    world_release(&all);
    if (!world->pattern)
        world_release(world);
    return world->pattern != NULL;
}

static Pattern *pattern_of_wrapped_line(Grid grid, Line line, Error *error)
{
    Rect area = grid_area(grid);
    Pattern *pattern = pattern_create((Point){area.x, area.y}, 1, SIZE_MAX, error);
    for (Position i = 0; pattern && i < line_length(line); i++) {
        if (!pattern_add_bits(pattern, grid_wrapped(grid, line_cell(line, i)), 0, 1, error)) {
            pattern_destroy(pattern);
            return NULL;
        }
    }
    return pattern;
}

bool edit_draw_line(Document *document, Line line, int state, bool amends, Error *error)
{
    Grid grid = grid_of(document);
    Pattern *cells = grid_wraps(grid) ? pattern_of_wrapped_line(grid, line, error)
                                      : pattern_of_line(line, error);
    cells = pattern_in_state(cells, MAX(state, 1), error);
    /* A part that amends begins on the last cell of the part before. */
    Transaction transaction = {
        .stroke_length = (int)CLAMP(line_length(line) - amends, 1, INT16_MAX), .amends = amends};
    transaction_add(&transaction, (Paint){.pattern = cells, .is_erased = state == 0});
    bool drawn = cells && document_commit(document, &transaction, error);
    pattern_destroy(cells);
    return drawn;
}

static bool check_room(Grid grid, Rect bounds, Error *error)
{
    return grid_check_size(grid, bounds, error) &&
           (grid_check_fit(grid, bounds, error) ||
            FAIL(error, "That would put cells beyond the edge"));
}

static void add_wrapped(Transaction *transaction, Grid grid, Pattern *added, Rect bounds,
                        Point shift)
{
    Rect area = grid_area(grid);
    Point corner = {bounds.x, bounds.y};
    shift = point_minus(grid_wrapped(grid, point_plus(corner, shift)), corner);
    for (int down = 0; down < 2; down++) {
        for (int across = 0; across < 2; across++) {
            Point by = {shift.x - across * grid.width, shift.y - down * grid.height};
            if (!rect_is_empty(rect_intersection(rect_moved(bounds, by), area)))
                transaction_add(transaction, (Paint){.pattern = added, .shift = by});
        }
    }
}

bool edit_add(Document *document, Pattern *added, Point shift, Error *error)
{
    Grid grid = grid_of(document);
    Rect bounds = pattern_survey(added).bounds;
    Transaction transaction = {0};
    if (grid_wraps(grid)) {
        add_wrapped(&transaction, grid, added, bounds, shift);
        return grid_check_size(grid, bounds, error) &&
               document_commit(document, &transaction, error);
    }
    transaction_add(&transaction, (Paint){.pattern = added, .shift = shift});
    return check_room(grid, rect_moved(bounds, shift), error) &&
           document_commit(document, &transaction, error);
}

static bool exchange(Document *document, Pattern *erased, Pattern *added, Point shift, Error *error)
{
    Transaction transaction = {0};
    transaction_add(&transaction, (Paint){.pattern = erased, .is_erased = true});
    if (added) {
        if (!check_room(grid_of(document), rect_moved(pattern_survey(added).bounds, shift), error))
            return false;
        transaction_add(&transaction, (Paint){.pattern = added, .shift = shift});
    }
    return document_commit(document, &transaction, error);
}

bool edit_replace_chosen(Document *document, Pattern *added, Point shift, Error *error)
{
    World chosen;
    if (!edit_capture_chosen(document, &chosen, error))
        return false;
    bool replaced = exchange(document, chosen.pattern, added, shift, error);
    world_release(&chosen);
    return replaced;
}

bool edit_turn_chosen(Document *document, Turn turn, Error *error)
{
    bool has_selection = !rect_is_empty(document_selection(document));
    Rect frame = has_selection ? document_selection(document)
                               : universe_extent(document_universe(document)).bounds;
    if (rect_is_empty(frame))
        return true;
    World chosen;
    if (!edit_capture_chosen(document, &chosen, error))
        return false;
    Pattern *turned = pattern_turned_within(chosen.pattern, &frame, turn, error);
    bool exchanged = turned && exchange(document, chosen.pattern, turned, (Point){0}, error);
    pattern_destroy(turned);
    world_release(&chosen);
    if (exchanged && has_selection)
        document_select(document, frame);
    return exchanged;
}

bool edit_set_rule_and_grid(Document *document, const Rule *rule, Grid grid, Point *shift,
                            Error *error)
{
    World world;
    if (!universe_capture(document_universe(document), &world, error))
        return false;
    Rect selection = document_selection(document);
    bool remade = world_convert(&world, rule, error);
    if (remade) {
        Rect bounds = world_bounds(&world);
        *shift = rect_covers(grid_area(grid), bounds)
                     ? (Point){0}
                     : point_minus((Point){0}, rect_middle(bounds));
        pattern_move(world.pattern, shift->x, shift->y);
        world.grid = grid;
        remade = document_remake(document, &world, error);
    }
    world_release(&world);
    if (remade)
        document_select(document, rect_moved(selection, *shift));
    return remade;
}
