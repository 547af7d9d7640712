/* The requests that select, draw, turn and place cells. */
#include "analysis/bulk.h"
#include "analysis/surroundings.h"

#include "session/handler.h"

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

bool on_shrink_selection(Workspace *workspace, const Request *request, Message *reply)
{
    (void)request;
    World chosen;
    if (!edit_check_selection(workspace->document, &reply->problem) ||
        !edit_capture_chosen(workspace->document, &chosen, &reply->problem))
        return false;
    document_select(workspace->document, world_bounds(&chosen));
    world_release(&chosen);
    return true;
}

bool on_clear_outside(Workspace *workspace, const Request *request, Message *reply)
{
    (void)request;
    return edit_check_selection(workspace->document, &reply->problem) &&
           edit_clear_outside(workspace->document, &reply->problem);
}

/* Nudges can be one change only while time stands still. */
bool on_nudge(Workspace *workspace, const Request *request, Message *reply)
{
    playback_pause(&workspace->playback);
    return editor_nudge(&workspace->editor, request->shift, &reply->problem);
}

bool on_preview(Workspace *workspace, const Request *request, Message *reply)
{
    return editor_preview(&workspace->editor, request->shift, request->mode, &reply->world,
                          &reply->problem);
}

bool on_capture(Workspace *workspace, const Request *request, Message *reply)
{
    Document *document = workspace->document;
    return rect_is_empty(request->area)
               ? edit_capture_chosen(document, &reply->world, &reply->problem)
               : capture_surroundings(document_universe(document), request->area, &reply->world,
                                      &reply->problem);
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
    return editor_place(&workspace->editor, request->shift, request->mode, &reply->problem);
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
    return editor_begin_stroke(&workspace->editor, request->line.from,
                               state_for(workspace, request), request->mirror, &reply->problem);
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
