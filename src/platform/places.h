/* Paths, folders, and where the user's own files are kept. */
#pragma once

#include "base/error.h"

/* Returned by value. It is empty if there is no such place, or its name would be too long. */
typedef struct {
    char text[4096];
} Path;

Path path_of(const char *format, ...) PRINTF_LIKE(1, 2);

/* The same file from any working folder. */
Path path_absolute(const char *path);

/* With ~ for the home folder, and the other way round. */
Path path_abbreviated(const char *path);
Path path_expanded(const char *path);

typedef enum { PLACE_SETTINGS, PLACE_DATA, PLACE_STATE } Place;

/* `name` within Biota's folder in that place, as the XDG base directories have it. */
Path place_path(Place place, const char *name);

/* Makes the folders that a file would be in, for the user's eyes only. */
bool make_folders_for(const char *path, Error *error);

bool path_exists(const char *path);
bool path_is_folder(const char *path);
bool path_is_file(const char *path); /* An ordinary one: not a pipe or a device. */

/* It changes when the file does. 0 if there is none. */
uint64_t path_stamp(const char *path);

/* Calls `visit` with the path of each thing in a folder, in order of name, leaving out those that
 * are hidden. A folder that cannot be read counts as empty. */
typedef void PathVisitor(void *context, const char *path);
void folder_visit(const char *folder, PathVisitor *visit, void *context);
