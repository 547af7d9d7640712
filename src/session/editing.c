/* Changing cells: strokes, the selection, the clipboard and ghosts. */
#include "cells/soup.h"
#include "formats/save.h"
#include "session/game_state.h"

#include <stdlib.h>

/* X11 fails to transfer much more than this. */
#define CLIPBOARD_LIMIT (8 * MEGABYTE)

enum { GHOST_SAMPLES = 2048 };

static void hold_time(Game *game)
{
    editing_let_go(game);
    game->held_since = game->setup.clock();
}

void editing_let_go(Game *game)
{
    bool was_lifted = !rect_is_empty(game->lifted);
    if (game->in_stroke || was_lifted)
        pacer_skip(&game->pacer,
                   game->setup.clock() - MAX(game->held_since, game->pacer.measured_since));
    if (was_lifted) {
        pattern_destroy(game->ghost);
        game->ghost = NULL;
    }
    game->in_stroke = false;
    game->lifted = (Rect){0};
}

/* Cells may be painted once this has worked. */
static bool begin_edit(Game *game, Error *error)
{
    if (!history_prepare(game->history, game->universe, error))
        return false;
    on_cancel(game, NULL, error);
    /* What is drawn on a blank world is a new start, whatever came before. */
    bool is_blank = rect_is_empty(universe_extent(game->universe).bounds);
    history_record(game->history, (Change){bookmark_of(game),
                                           info_of(game)->generation,
                                           {chapter_of(game).document, .is_handiwork = true},
                                           .continues = !is_blank});
    return true;
}

/* Always false, for an edit that has failed half way. */
static bool abandon_edit(Game *game)
{
    Error ignored;
    on_undo(game, NULL, &ignored);
    return false;
}

static bool wraps_around(Grid grid)
{
    return grid.topology == TOPOLOGY_TORUS && grid_is_plain(grid) && grid_is_finite(grid);
}

static bool check_room(Grid grid, Rect bounds, bool may_wrap, Error *error)
{
    Rect area = grid_area(grid);
    if (bounds.width > area.width || bounds.height > area.height)
        return FAIL(error, "The pattern is %s×%s, too large for this grid: %s",
                    wide_digits(bounds.width).text, wide_digits(bounds.height).text,
                    grid_description(grid, "×").text);
    return rect_covers(area, bounds) || (may_wrap && wraps_around(grid)) ||
           FAIL(error, "That would put cells beyond the edge");
}

/* On a torus, what hangs over one edge comes in at the other. */
static bool paint_at(Game *game, Pattern *pattern, Rect bounds, Point shift, Error *error)
{
    Grid grid = info_of(game)->grid;
    Rect area = grid_area(grid);
    if (wraps_around(grid)) {
        shift.x -= divide_down(bounds.x + shift.x - area.x, grid.width) * grid.width;
        shift.y -= divide_down(bounds.y + shift.y - area.y, grid.height) * grid.height;
    }
    bool painted = true;
    for (int i = 0; i < (wraps_around(grid) ? 4 : 1) && painted; i++) {
        Point by = {shift.x - i % 2 * grid.width, shift.y - i / 2 * grid.height};
        pattern_move(pattern, by.x, by.y);
        painted = universe_paint(game->universe, pattern, true, error);
        pattern_move(pattern, -by.x, -by.y);
    }
    return painted;
}

/* One change, in which cells are erased and then others are added. Either may be NULL. Cells that
 * were on the grid before may not wrap, since no selection could hold them afterwards. */
static bool exchange(Game *game, const Pattern *erased, Pattern *added, Point shift, Error *error)
{
    Rect bounds = added ? pattern_survey(added).bounds : (Rect){0};
    if (!check_room(info_of(game)->grid, rect_moved(bounds, shift), !erased, error) ||
        !begin_edit(game, error))
        return false;
    return ((!erased || universe_paint(game->universe, erased, false, error)) &&
            (!added || paint_at(game, added, bounds, shift, error))) ||
           abandon_edit(game);
}

static bool has_selection(const Game *game)
{
    return !rect_is_empty(game->selection);
}

/* The selected cells, or else all of them. The caller must release the world, even on failure. */
static bool capture_chosen(Game *game, World *world, Error *error)
{
    if (!universe_capture(game->universe, world, error))
        return false;
    if (!has_selection(game))
        return true;
    Pattern *chosen = pattern_reshaped(world->pattern, (Reshaping){.kept = game->selection}, error);
    world_release(world);
    *world = (World){chosen, rule_share(info_of(game)->rule), .generation = world->generation};
    return chosen != NULL;
}

/* Puts other cells, which may be NULL, in the place of those. */
static bool replace_chosen(Game *game, Pattern *added, Point shift, Error *error)
{
    World chosen;
    bool replaced =
        capture_chosen(game, &chosen, error) && exchange(game, chosen.pattern, added, shift, error);
    world_release(&chosen);
    return replaced;
}

static void select_area(Game *game, Rect area)
{
    game->selection = rect_intersection(area, grid_area(info_of(game)->grid));
}

bool on_select(Game *game, const Request *request, Error *error)
{
    (void)error;
    editing_let_go(game);
    select_area(game, request->is_on ? universe_extent(game->universe).bounds : request->area);
    return true;
}

bool on_clear(Game *game, const Request *request, Error *error)
{
    editing_let_go(game);
    return has_selection(game) ? replace_chosen(game, NULL, (Point){0}, error)
                               : on_new(game, request, error);
}

bool on_soup(Game *game, const Request *request, Error *error)
{
    editing_let_go(game);
    World world = {.rule = rule_share(info_of(game)->rule), .grid = info_of(game)->grid};
    Rect area = has_selection(game) ? game->selection : grid_area(world.grid);
    if (!has_selection(game) && !grid_is_finite(world.grid))
        area = rect_intersection(area, request->area);
    if (MAX(area.width, area.height) > GRID_MAX_SIDE)
        return FAIL(error, "A soup can be at most %d cells a side", GRID_MAX_SIDE);

    Soup soup = {area, game->setup.density, random_next(&game->seeds)};
    world.pattern = soup_create(soup, game->setup.engine_options.memory, error);
    bool made = world.pattern &&
                (has_selection(game) ? replace_chosen(game, world.pattern, (Point){0}, error)
                                     : filing_begin(game, &world, "Soup", error));
    world_release(&world);
    return made;
}

bool on_copy(Game *game, const Request *request, Error *error)
{
    (void)request;
    World world;
    char *text =
        capture_chosen(game, &world, error) ? save_text(&world, CLIPBOARD_LIMIT, error) : NULL;
    world_release(&world);
    if (!text) {
        error_locate(error, "Cannot copy", 0);
        return false;
    }
    free(game->news.clipboard);
    game->news.clipboard = text;
    return true;
}

bool on_cut(Game *game, const Request *request, Error *error)
{
    editing_let_go(game);
    return on_copy(game, request, error) && replace_chosen(game, NULL, (Point){0}, error);
}

bool on_identify(Game *game, const Request *request, Error *error)
{
    (void)request;
    World world;
    Identity identity;
    EngineOptions engine_options = game->setup.engine_options;
    engine_options.engine = NULL;
    game->chore = CHORE_IDENTIFYING;
    game->has_changed = true;
    bool identified = capture_chosen(game, &world, error) &&
                      identify(&world, engine_options, game->cancel, &identity, error);
    world_release(&world);
    game->news.has_identity = identified;
    game->news.identity = identified ? identity : (Identity){0};
    return identified;
}

/* Turns `*frame`, and the cells with it, about its middle. Rounding towards zero makes four turns
 * come back to the same place. */
static Pattern *turned_within(const Pattern *pattern, Rect *frame, Turn turn, Error *error)
{
    Pattern *turned = pattern_reshaped(pattern, (Reshaping){*frame, .turn = turn}, error);
    if (!turned)
        return NULL;
    Rect about_origin = rect_turned(*frame, turn);
    Point shift = {frame->x + (frame->width - about_origin.width) / 2 - about_origin.x,
                   frame->y + (frame->height - about_origin.height) / 2 - about_origin.y};
    pattern_move(turned, shift.x, shift.y);
    *frame = rect_moved(about_origin, shift);
    return turned;
}

/* Takes over the pattern, which may be NULL from a failure to make it. */
static bool set_ghost(Game *game, Pattern *pattern, Error *error)
{
    EngineOptions engine_options = game->setup.engine_options;
    engine_options.engine = NULL;
    World world = {pattern, .rule = info_of(game)->rule};
    Universe *universe = pattern ? universe_create(&world, engine_options, error) : NULL;
    bool is_set = universe && universe_portray(universe, GHOST_SAMPLES, &game->news.ghost, error);
    universe_destroy(universe);
    pattern_destroy(is_set ? game->ghost : pattern);
    game->ghost = is_set ? pattern : game->ghost;
    return is_set;
}

static bool turn_ghost(Game *game, Turn turn, Error *error)
{
    bool is_lifted = !rect_is_empty(game->lifted);
    Rect frame = is_lifted ? game->lifted : pattern_survey(game->ghost).bounds;
    if (!set_ghost(game, turned_within(game->ghost, &frame, turn, error), error))
        return false;
    game->lifted = is_lifted ? frame : game->lifted;
    return true;
}

bool on_turn(Game *game, const Request *request, Error *error)
{
    if (game->ghost)
        return turn_ghost(game, request->turn, error);
    editing_let_go(game);
    Rect frame = has_selection(game) ? game->selection : universe_extent(game->universe).bounds;
    if (rect_is_empty(frame))
        return true;

    World chosen;
    Pattern *turned = capture_chosen(game, &chosen, error)
                          ? turned_within(chosen.pattern, &frame, request->turn, error)
                          : NULL;
    bool exchanged = turned && exchange(game, chosen.pattern, turned, (Point){0}, error);
    pattern_destroy(turned);
    world_release(&chosen);
    if (exchanged && has_selection(game))
        select_area(game, frame);
    return exchanged;
}

/* Its middle goes to the origin. It releases the world. */
static bool haunt_with(Game *game, Loaded *loaded, Error *error)
{
    World *world = &loaded->world;
    const Rule *rule = info_of(game)->rule;
    Rect bounds = world_bounds(world);
    StateMap map = rule_conversion(world->rule, rule);
    Reshaping reshaping = {bounds, .states = &map};
    Phrase remark =
        rule_equal(world->rule, rule)
            ? (Phrase){""}
            : phrase_of("This pattern is meant for the rule %s", rule_text(world->rule));
    Pattern *ghost =
        rect_is_empty(bounds) ? NULL : pattern_reshaped(world->pattern, reshaping, error);
    world_release(world);
    if (rect_is_empty(bounds))
        return FAIL(error, "That pattern has no cells");
    if (ghost)
        pattern_move(ghost, -rect_middle(bounds).x, -rect_middle(bounds).y);

    editing_let_go(game);
    if (!set_ghost(game, ghost, error))
        return false;
    game->selection = (Rect){0};
    game_tell(game, loaded->warning.message, true);
    game_tell(game, remark.text, false);
    return true;
}

bool on_paste(Game *game, const Request *request, Error *error)
{
    Loaded loaded;
    LoadOptions options = {.grid = &(Grid){0}, .memory = game->setup.engine_options.memory};
    return load_bytes(request->text, strlen(request->text), "clipboard", &options, &loaded,
                      error) &&
           haunt_with(game, &loaded, error);
}

bool on_stamp(Game *game, const Request *request, Error *error)
{
    Loaded loaded;
    return filing_read(game, request->text, &(Grid){0}, &loaded, error) &&
           haunt_with(game, &loaded, error);
}

bool on_lift(Game *game, const Request *request, Error *error)
{
    (void)request;
    if (!has_selection(game))
        return true;
    hold_time(game);
    World chosen;
    bool lifted = capture_chosen(game, &chosen, error) &&
                  set_ghost(game, pattern_share(chosen.pattern), error);
    world_release(&chosen);
    game->lifted = lifted ? game->selection : (Rect){0};
    return lifted;
}

bool on_place(Game *game, const Request *request, Error *error)
{
    Rect lifted = game->lifted;
    if (!game->ghost)
        return true;
    if (rect_is_empty(lifted)) {
        editing_let_go(game);
        return exchange(game, NULL, game->ghost, request->shift, error) &&
               (request->is_on || on_dismiss(game, request, error));
    }

    Pattern *ghost = pattern_share(game->ghost);
    editing_let_go(game);
    bool moved = replace_chosen(game, ghost, request->shift, error);
    pattern_destroy(ghost);
    if (moved)
        select_area(game, rect_moved(lifted, request->shift));
    return moved;
}

bool on_dismiss(Game *game, const Request *request, Error *error)
{
    (void)request, (void)error;
    editing_let_go(game);
    pattern_destroy(game->ghost);
    game->ghost = NULL;
    return true;
}

bool on_stroke_begin(Game *game, const Request *request, Error *error)
{
    int state;
    hold_time(game);
    game->selection = (Rect){0};
    if (!universe_cell(game->universe, request->line.from, &state, error))
        return false;
    game->in_stroke = true;
    game->stroke_is_alive = state == 0;
    game->stroke_has_marked = false;
    return on_stroke_line(game, request, error);
}

/* A stroke that stays off the grid is no change. */
bool on_stroke_line(Game *game, const Request *request, Error *error)
{
    Rect area = grid_area(info_of(game)->grid);
    if (!game->in_stroke || rect_is_empty(rect_intersection(line_bounds(request->line), area)))
        return true;
    if (!game->stroke_has_marked && !begin_edit(game, error))
        return false;
    game->stroke_has_marked = true;
    history_amend(game->history);
    return universe_paint_line(game->universe, request->line, game->stroke_is_alive, error);
}

bool on_stroke_end(Game *game, const Request *request, Error *error)
{
    (void)request, (void)error;
    editing_let_go(game);
    return true;
}
