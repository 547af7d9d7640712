/* Edits that take more than one request: a stroke, and a ghost, which is a pattern on its way to a
 * place. */
#pragma once

#include "document/edits.h"

/* Start with the document set and the rest zero. */
typedef struct {
    Document *document;

    enum { STROKE_NONE, STROKE_BEGUN, STROKE_MARKED } stroke;
    int stroke_state;

    Pattern *ghost; /* Or NULL. */
    int ghost_states;
    Rect lifted; /* Where the ghost would put the selection, if it was lifted from there. */
    Raster ghost_picture;
    uint64_t ghost_number; /* Goes up with each new picture. */
} Editor;

void editor_release(Editor *editor);

/* A stroke or a move, during which time waits. */
bool editor_has_gesture(const Editor *editor);
void editor_end_gesture(Editor *editor);

/* Drops a ghost that does not suit the document's rule any more. */
void editor_follow_document(Editor *editor);

/* A stroke draws, or erases if it begins on a cell that is already in that state. */
bool editor_begin_stroke(Editor *editor, Point cell, int drawn, Error *error);
bool editor_extend_stroke(Editor *editor, Line line, Error *error);

/* Makes a ghost of the world's cells, with their middle at the origin. It changes the world. */
bool editor_set_ghost(Editor *editor, World *world, Error *error);

/* Makes a ghost of the selection, which stays until the ghost is placed. */
bool editor_lift(Editor *editor, Error *error);

/* The ghost if there is one; else the selection; else everything. */
bool editor_turn(Editor *editor, Turn turn, Error *error);

/* A ghost that was not lifted stays for more, until it is dismissed. */
bool editor_place(Editor *editor, Point shift, Error *error);
void editor_dismiss(Editor *editor);
