/* The requests that change the cells, the rule, the grid or the selection, and take no time. */
#include "analysis/bulk.h"
#include "cells/soup.h"
#include "session/handler.h"

/* Around a pattern that a new grid is made to hold. */
enum { MARGIN = 8 };

static const UniverseInfo *info_of(const Workspace *workspace)
{
    return document_info(workspace->document);
}

static bool has_selection(const Workspace *workspace)
{
    return !rect_is_empty(document_selection(workspace->document));
}

static bool remake(Workspace *workspace, const Rule *rule, Grid grid, Error *error)
{
    Point shift;
    if (!edit_set_rule_and_grid(workspace->document, rule, grid, &shift, error))
        return false;
    workspace->continuity.shift = point_plus(workspace->continuity.shift, shift);
    return true;
}

bool on_set_rule(Workspace *workspace, const Request *request, Message *reply)
{
    return remake(workspace, request->rule, info_of(workspace)->grid, &reply->problem);
}

bool on_set_rule_and_grid(Workspace *workspace, const Request *request, Message *reply)
{
    if (!remake(workspace, request->rule, request->grid, &reply->problem))
        return false;
    workspace->continuity.area += grid_is_finite(request->grid);
    return true;
}

bool on_set_grid(Workspace *workspace, const Request *request, Message *reply)
{
    Request both = {.grid = request->grid, .rule = info_of(workspace)->rule};
    return on_set_rule_and_grid(workspace, &both, reply);
}

static int side_for(Position cells, Position usual)
{
    return (int)MIN(cells <= usual ? usual : cells + 2 * MARGIN, GRID_MAX_SIDE);
}

/* From a torus to a plane, from a plane to no edges at all, and round again. */
static Grid next_grid(const Workspace *workspace, Rect in_view)
{
    Grid now = info_of(workspace)->grid;
    if (now.topology == TOPOLOGY_PLANE)
        return (Grid){0};
    if (grid_is_bounded(now)) {
        bool is_torus = now.topology == TOPOLOGY_TORUS && grid_is_plain(now);
        return (Grid){.topology = is_torus ? TOPOLOGY_PLANE : TOPOLOGY_TORUS,
                      .width = now.width,
                      .height = now.height};
    }
    Rect bounds = universe_extent(document_universe(workspace->document)).bounds;
    Rect usual = grid_is_finite(workspace->last_finite_grid)
                     ? grid_area(workspace->last_finite_grid)
                     : in_view;
    return (Grid){.topology = TOPOLOGY_TORUS,
                  .width = side_for(bounds.width, usual.width),
                  .height = side_for(bounds.height, usual.height)};
}

bool on_next_edge(Workspace *workspace, const Request *request, Message *reply)
{
    static const char *const explanations[] = {
        [TOPOLOGY_INFINITE] = "Infinite: there are no edges",
        [TOPOLOGY_TORUS] = "Torus: cells that leave one edge enter at the other",
        [TOPOLOGY_PLANE] = "Plane: beyond the edges, cells are dead",
    };
    Grid grid = next_grid(workspace, request->area);
    if (!remake(workspace, info_of(workspace)->rule, grid, &reply->problem))
        return false;
    error_set(&reply->remark, "%s", explanations[grid.topology]);
    return true;
}

bool on_set_density(Workspace *workspace, const Request *request, Message *reply)
{
    (void)reply;
    workspace->density = request->density;
    return true;
}

bool on_find_bulk(Workspace *workspace, const Request *request, Message *reply)
{
    (void)request;
    reply->bulk = universe_bulk(document_universe(workspace->document));
    return true;
}

bool on_select(Workspace *workspace, const Request *request, Message *reply)
{
    (void)reply;
    document_select(workspace->document, request->area);
    return true;
}

bool on_select_all(Workspace *workspace, const Request *request, Message *reply)
{
    (void)request, (void)reply;
    document_select(workspace->document,
                    universe_extent(document_universe(workspace->document)).bounds);
    return true;
}

/* `cells` may be NULL. */
static bool begin_document(Workspace *workspace, Pattern *cells, const char *name, Author author,
                           Error *error)
{
    World world = {.pattern = cells,
                   .rule = rule_share(info_of(workspace)->rule),
                   .grid = info_of(workspace)->grid};
    bool opened = document_open(workspace->document, &world,
                                (DocumentSource){.name = name, .path = ""}, author, error);
    rule_release(world.rule);
    workspace->continuity.world += opened;
    return opened;
}

bool on_new(Workspace *workspace, const Request *request, Message *reply)
{
    (void)request;
    if (!begin_document(workspace, NULL, "Untitled", AUTHOR_NOBODY, &reply->problem))
        return false;
    playback_pause(&workspace->playback);
    return true;
}

bool on_clear(Workspace *workspace, const Request *request, Message *reply)
{
    if (!has_selection(workspace))
        return on_new(workspace, request, reply);
    return edit_replace_chosen(workspace->document, NULL, (Point){0}, &reply->problem);
}

static bool put_soup(Workspace *workspace, Pattern *cells, Error *error)
{
    if (has_selection(workspace))
        return edit_replace_chosen(workspace->document, cells, (Point){0}, error);
    if (!begin_document(workspace, cells, "Soup", AUTHOR_CHANCE, error))
        return false;
    if (workspace->playback.state == PLAYBACK_RUNNING)
        playback_run(&workspace->playback);
    return true;
}

bool on_soup(Workspace *workspace, const Request *request, Message *reply)
{
    Grid grid = info_of(workspace)->grid;
    Rect area =
        grid_is_finite(grid) ? grid_area(grid) : rect_intersection(grid_area(grid), request->area);
    if (has_selection(workspace))
        area = document_selection(workspace->document);
    if (MAX(area.width, area.height) > GRID_MAX_SIDE)
        return FAIL(&reply->problem, "A soup can be at most %d cells a side", GRID_MAX_SIDE);
    Soup soup = {
        .area = area, .density = workspace->density, .seed = random_next(&workspace->seeds)};
    Pattern *cells =
        soup_create(soup, document_engine_options(workspace->document).memory, &reply->problem);
    bool is_put = cells && put_soup(workspace, cells, &reply->problem);
    pattern_destroy(cells);
    return is_put;
}

bool on_turn(Workspace *workspace, const Request *request, Message *reply)
{
    return editor_turn(&workspace->editor, request->turn, &reply->problem);
}

bool on_lift(Workspace *workspace, const Request *request, Message *reply)
{
    (void)request;
    return editor_lift(&workspace->editor, &reply->problem);
}

bool on_place_copy(Workspace *workspace, const Request *request, Message *reply)
{
    return editor_place(&workspace->editor, request->shift, &reply->problem);
}

bool on_dismiss(Workspace *workspace, const Request *request, Message *reply)
{
    (void)request, (void)reply;
    editor_dismiss(&workspace->editor);
    return true;
}

bool on_place(Workspace *workspace, const Request *request, Message *reply)
{
    return on_place_copy(workspace, request, reply) && on_dismiss(workspace, request, reply);
}

bool on_stroke_begin(Workspace *workspace, const Request *request, Message *reply)
{
    return editor_begin_stroke(&workspace->editor, request->line.from, &reply->problem);
}

bool on_stroke_line(Workspace *workspace, const Request *request, Message *reply)
{
    return editor_extend_stroke(&workspace->editor, request->line, &reply->problem);
}

bool on_stroke_end(Workspace *workspace, const Request *request, Message *reply)
{
    (void)request, (void)reply;
    editor_end_gesture(&workspace->editor);
    return true;
}
