/* Decides which states of the user's work need a recovery file, and writes those in the background.
 *
 * The current copy follows the latest edit. When the next edit would not contain it, it is set
 * aside instead of being overwritten. That is when:
 *
 *  - the user has moved on to another document, or has removed every cell;
 *  - the edit is earlier in time, so that the copy belongs to an abandoned future;
 *  - the copy is a starting pattern, and has since been run and edited.
 *
 * Undoing sets nothing aside but one minor copy of each document, of its fullest state. No state
 * ever has two copies. A copy that cannot be written stays in memory, and is tried again. */
#pragma once

#include "document/recovery.h"
#include "document/version.h"

typedef struct Autosave Autosave;

Autosave *autosave_create(Error *error);

/* Waits for any writing that is under way, but starts no more. */
void autosave_destroy(Autosave *autosave);

/* The latest edit on the timeline. It borrows all that it points to. */
typedef struct {
    Version version;
    const World *world; /* NULL if it needs no copy: it is saved, empty or not the user's. */
    bool is_start;      /* Of the timeline. */
    bool is_after_undo;
    const char *name, *path;
} LatestEdit;

/* It must be told of each edit before another takes its place. On failure nothing has changed. */
bool autosave_note(Autosave *autosave, const LatestEdit *edit, Error *error);

/* The same, for work that has just been loaded from `file`, which it takes over. */
void autosave_adopt(Autosave *autosave, const LatestEdit *edit, RecoveryFile file);

/* That revision is in a file of the user's now: as it was edited, or else at a later generation. */
void autosave_note_saved(Autosave *autosave, Version version, bool is_as_edited);

/* Whether the files are behind, apart from any writing that is under way. */
bool autosave_is_behind(const Autosave *autosave);

/* Starts to bring them up to date, unless it is still writing. */
void autosave_start(Autosave *autosave);

/* Takes in the result of any writing that has ended. False if some is still under way. */
bool autosave_is_idle(Autosave *autosave);
void autosave_wait(Autosave *autosave);

/* Why some work is in no file. The message is empty once a write has succeeded, or none is needed.
 */
const Error *autosave_failure(const Autosave *autosave);
