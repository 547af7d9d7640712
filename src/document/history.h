/* The past of a universe, for rewinding and for undoing, kept within a memory budget.
 *
 * Each change by the user begins an era, which holds the world as that change left it. A chain of
 * eras is a timeline, and any generation on it can be worked out again from its era's start.
 * Keyframes only make that quicker, so they can be thinned. Undoing goes back to an earlier
 * timeline.
 *
 * A history never changes a universe: it says which world to start from. */
#pragma once

#include "engines/universe.h"
#include "platform/machine.h"

typedef struct History History;

/* What is known of an era, besides its world. */
typedef struct {
    int document;      /* The caller's own number for what is being worked on. */
    bool is_handiwork; /* It has cells that the user put there. */
    uint64_t edition;  /* Set by the history. No two states of the cells share one. */
} Chapter;

/* Where the user is. */
typedef struct {
    Generation generation;
    Rect selection;
} Bookmark;

enum { TIMELINE_EDITS = 128 };

typedef struct {
    Generation first, last;
    int edit_count;
    Generation edits[TIMELINE_EDITS]; /* The latest ones. */
} Timeline;

/* It starts with one era, of document 0, whose world is the universe's. Half of the budget is for
 * eras and half for keyframes. The present era is kept whatever its size. */
History *history_create(Generation first, size_t budget, Error *error);
void history_destroy(History *history);
size_t history_bytes(const History *history);

/* --- Changes. */

/* Call this first, so that recording cannot fail. */
bool history_prepare(History *history, Universe *universe, Error *error);

/* The universe, which was at `before`, has been edited or is about to be. Its later generations are
 * gone, and so are the earlier ones unless it `continues`. If it was made from a world whose
 * pattern will not change, giving that saves a copy. */
typedef struct {
    Bookmark before;
    Generation generation;
    Chapter chapter;
    bool continues;
    const World *world;
} Change;
void history_record(History *history, Change change);

/* The last change has gone further. */
void history_amend(History *history);

/* Takes in the last change's result. That must be done before time passes. */
bool history_settle(History *history, Universe *universe, Error *error);

/* Whether advancing from one generation to another would pass an edit. If so the edits after `from`
 * must be set aside, which is a change of its own and needs history_prepare(). */
bool history_has_edit_between(const History *history, Generation from, Generation to);
void history_set_aside(History *history, Bookmark from);

/* Swaps the timeline for the one before or after, and `bookmark` for the one that goes with it. The
 * history must be settled. False if there is none. */
bool history_undo(History *history, Bookmark *bookmark);
bool history_redo(History *history, Bookmark *bookmark);

/* --- Time. */

/* Call it as the universe advances, with the time that has been spent on that since the last call.
 * It takes a keyframe when one is worth its cost, and more readily in a replay. */
void history_note(History *history, Universe *universe, Seconds worked, bool is_replay);

/* The latest world from which `target` can be reached by advancing. It is the history's own, and is
 * valid until the next change or note. The history must be settled. */
World history_base(const History *history, Generation target);
Chapter history_chapter(const History *history, Generation generation);
Timeline history_timeline(const History *history);

/* The result of the last change on this timeline, as for history_base(). */
World history_latest_edit(const History *history);
