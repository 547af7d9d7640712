/* Keeps unsaved work in a file, so that it outlives the program.
 *
 * Each piece of work is a macrocell file of its own, and a lock beside it says that some window has
 * it open. Work that the user has moved on from is shelved: it is listed, but not reopened unasked.
 */
#pragma once

#include "base/text.h"
#include "formats/load.h"
#include "platform/background_task.h"
#include "platform/places.h"

#include <time.h>

/* A zeroed Recovery has no file. */
typedef struct {
    Path stem; /* The file's path without its ending. */
    int lock;
    BackgroundTask task;
    World world; /* Being written. */
    Error failure;
} Recovery;

/* Starts to write the world, after any earlier write has ended. `file` may be empty. */
void recovery_keep(Recovery *recovery, const World *world, const char *name, const char *file);

/* False while a write is under way. Otherwise it hands over that write's failure, once; the message
 * is empty if there was none. */
bool recovery_is_idle(Recovery *recovery, Error *failure);

/* Lets go of the file, if there is one. */
typedef enum { PARTING_KEEP, PARTING_SHELVE, PARTING_DELETE } Parting;
void recovery_part(Recovery *recovery, Parting parting);

typedef struct {
    Path path;
    Phrase name;
    time_t time;
    bool is_shelved;
} Unsaved;

/* The work that no window has open, newest first. The caller must free the list. */
Unsaved *recovery_list(int *count);

typedef struct {
    Phrase name;
    Path file; /* That the work was opened from; empty if none. */
} Origin;

/* Loads one of those, and takes it over. `recovery` must have no file. */
bool recovery_reopen(Recovery *recovery, const char *path, const LoadOptions *options,
                     Loaded *loaded, Origin *origin, Error *error);
