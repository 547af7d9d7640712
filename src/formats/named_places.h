/* Places with names, each kept as a comment: "Place 120,-40 zoom 8: The output". */
#pragma once

#include "base/text.h"
#include "cells/geometry.h"
#include "cells/notes.h"

typedef struct {
    Point cell;
    double zoom; /* Pixels per cell. */
    Phrase name;
} NamedPlace;

enum { PLACE_NAME_MOST_BYTES = 120 };

/* Reads "120,-40", with blanks or brackets if there are any, and moves past it. */
bool scan_point(const char **cursor, Point *point);

/* False if the note does not name a place. */
bool place_in_note(Note note, NamedPlace *place);
Phrase place_as_note(const NamedPlace *place);

/* Adds the notes, except for the place with that name, or for all places if that is NULL. */
bool notes_append_without_place(NotesBuilder *builder, const char *notes, const char *name,
                                Error *error);
