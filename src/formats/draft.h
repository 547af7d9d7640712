/* A world that a reader is filling in, with what is still needed to settle where its cells go. */
#pragma once

#include "formats/load.h"

typedef struct {
    const LoadOptions *options;
    World world;
    Error *warning;

    /* The reader's cell (0, 0) goes to `position`, if the file gives one. */
    bool has_position;
    Point position;
    Position declared_width, declared_height; /* Only a hint; 0 if the file gives none. */

    size_t notes_length, notes_capacity;
} Draft;

/* Takes a rule as files give it, perhaps with a grid suffix. A part that the options replace need
 * not be one that we know. It changes `text`. */
bool draft_set_rule(Draft *draft, char *text, Error *error);

/* `kind` is N, O or C, as in World. */
bool draft_add_note(Draft *draft, char kind, const char *text, Error *error);

/* Moves the cells to their place, and checks that they are on the grid. */
bool draft_place(Draft *draft, Error *error);
