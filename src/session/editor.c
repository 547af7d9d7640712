#include "session/editor.h"

enum { GHOST_SAMPLES = 2048 };

static bool is_lifted(const Editor *editor)
{
    return !rect_is_empty(editor->lifted);
}

static const Rule *rule_of(const Editor *editor)
{
    return document_info(editor->document)->rule;
}

void editor_dismiss(Editor *editor)
{
    pattern_destroy(editor->ghost);
    editor->ghost = NULL;
    editor->lifted = (Rect){0};
    editor->stroke = STROKE_NONE;
}

void editor_release(Editor *editor)
{
    editor_dismiss(editor);
    raster_release(&editor->ghost_picture);
}

bool editor_has_gesture(const Editor *editor)
{
    return editor->stroke != STROKE_NONE || is_lifted(editor);
}

void editor_end_gesture(Editor *editor)
{
    editor->stroke = STROKE_NONE;
    if (is_lifted(editor))
        editor_dismiss(editor);
}

void editor_follow_document(Editor *editor)
{
    if (editor->ghost && editor->ghost_states != rule_states(rule_of(editor)))
        editor_dismiss(editor);
}

bool editor_begin_stroke(Editor *editor, Point cell, int drawn, Error *error)
{
    int state;
    if (!universe_cell(document_universe(editor->document),
                       grid_wrapped(document_info(editor->document)->grid, cell), &state, error))
        return false;
    document_select(editor->document, (Rect){0});
    editor->stroke = STROKE_BEGUN;
    editor->stroke_state = state == drawn ? 0 : drawn;
    return editor_extend_stroke(editor, (Line){cell, cell}, error);
}

/* A stroke that stays off the grid is no change. */
bool editor_extend_stroke(Editor *editor, Line line, Error *error)
{
    Grid grid = document_info(editor->document)->grid;
    bool misses =
        !grid_wraps(grid) && rect_is_empty(rect_intersection(line_bounds(line), grid_area(grid)));
    if (editor->stroke == STROKE_NONE || misses)
        return true;
    if (!edit_draw_line(editor->document, line, editor->stroke_state,
                        editor->stroke == STROKE_MARKED, error))
        return false;
    editor->stroke = STROKE_MARKED;
    return true;
}

static bool draw_picture(Editor *editor, Pattern *pattern, Error *error)
{
    EngineOptions engine_options = document_engine_options(editor->document);
    engine_options.engine = NULL;
    Universe *universe = universe_create(&(World){.pattern = pattern, .rule = rule_of(editor)},
                                         engine_options, error);
    Raster picture = {0};
    bool drawn = universe && universe_portray(universe, GHOST_SAMPLES, &picture, error);
    universe_destroy(universe);
    raster_release(drawn ? &editor->ghost_picture : &picture);
    if (drawn) {
        editor->ghost_picture = picture;
        editor->ghost_number++;
    }
    return drawn;
}

/* Takes over the pattern, which may be NULL from a failure to make it. */
static bool replace_ghost(Editor *editor, Pattern *pattern, Error *error)
{
    if (!pattern || !draw_picture(editor, pattern, error)) {
        pattern_destroy(pattern);
        return false;
    }
    pattern_destroy(editor->ghost);
    editor->ghost = pattern;
    editor->ghost_states = rule_states(rule_of(editor));
    return true;
}

bool editor_set_ghost(Editor *editor, World *world, Error *error)
{
    if (!world_convert(world, rule_of(editor), error))
        return false;
    Rect bounds = world_bounds(world);
    if (rect_is_empty(bounds))
        return FAIL(error, "That pattern has no cells");
    pattern_move(world->pattern, -rect_middle(bounds).x, -rect_middle(bounds).y);
    if (!replace_ghost(editor, pattern_share(world->pattern), error))
        return false;
    document_select(editor->document, (Rect){0});
    return true;
}

bool editor_lift(Editor *editor, Error *error)
{
    Rect selection = document_selection(editor->document);
    World chosen;
    if (rect_is_empty(selection))
        return true;
    if (!edit_capture_chosen(editor->document, &chosen, error))
        return false;
    bool lifted = replace_ghost(editor, pattern_share(chosen.pattern), error);
    world_release(&chosen);
    if (lifted)
        editor->lifted = selection;
    return lifted;
}

bool editor_turn(Editor *editor, Turn turn, Error *error)
{
    if (!editor->ghost) {
        editor_end_gesture(editor);
        return edit_turn_chosen(editor->document, turn, error);
    }
    Rect frame = is_lifted(editor) ? editor->lifted : pattern_survey(editor->ghost).bounds;
    if (!replace_ghost(editor, pattern_turned_within(editor->ghost, &frame, turn, error), error))
        return false;
    if (is_lifted(editor))
        editor->lifted = frame;
    return true;
}

bool editor_place(Editor *editor, Point shift, Error *error)
{
    editor->stroke = STROKE_NONE;
    if (!editor->ghost)
        return true;
    if (!is_lifted(editor))
        return edit_add(editor->document, editor->ghost, shift, error);
    bool moved = edit_replace_chosen(editor->document, editor->ghost, shift, error);
    if (moved)
        document_select(editor->document, rect_moved(editor->lifted, shift));
    editor_dismiss(editor);
    return moved;
}
