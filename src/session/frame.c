#include "session/frame.h"

#include "analysis/surroundings.h"

#include <stdlib.h>
#include <string.h>

/* More would never be read on a screen. */
enum { MOST_NOTES_SHOWN = 32 * 1024 };

static bool copy_ghost(Frame *frame, const Editor *editor, Error *error)
{
    frame->has_ghost = editor->ghost != NULL;
    frame->ghost_is_lifted = !rect_is_empty(editor->lifted);
    if (frame->ghost_number == editor->ghost_number)
        return true;
    View view = editor->ghost_picture.view;
    if (!raster_reset(&frame->ghost, view, error))
        return false;
    memcpy(frame->ghost.samples, editor->ghost_picture.samples, (size_t)view.width * view.height);
    frame->ghost_number = editor->ghost_number;
    return true;
}

bool frame_fill(Frame *frame, Document *document, const Editor *editor, Continuity continuity,
                View view, Error *error)
{
    Universe *universe = document_universe(document);
    rule_release(frame->info.rule);
    frame->info = *universe_info(universe);
    rule_share(frame->info.rule);
    frame->extent = universe_extent(universe);
    frame->version = document_version(document);
    frame->name = phrase_of("%s", document_source(document)->name);
    frame->path = path_of("%s", document_source(document)->path);
    frame->is_unsaved = document_is_unsaved(document);
    frame->can_undo = document_can_undo(document, UNDO);
    frame->can_redo = document_can_undo(document, REDO);
    frame->timeline = document_timeline(document);
    frame->selection = document_selection(document);
    frame->is_held = editor_has_gesture(editor);
    frame->autosave_failure = *document_keeping_failure(document);

    if (frame->continuity.world != continuity.world) {
        free(frame->notes);
        frame->notes =
            universe_notes(universe) ? strndup(universe_notes(universe), MOST_NOTES_SHOWN) : NULL;
    }
    frame->continuity = continuity;
    bool has_ghost_picture = copy_ghost(frame, editor, error);
    return rasterise_repeating(universe, view, &frame->raster, error) && has_ghost_picture;
}

void frame_release(Frame *frame)
{
    raster_release(&frame->raster);
    raster_release(&frame->ghost);
    rule_release(frame->info.rule);
    free(frame->notes);
    *frame = (Frame){0};
}
