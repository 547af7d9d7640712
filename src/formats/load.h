/* Reads pattern files. */
#pragma once

#include "life/world.h"

typedef struct {
    const Rule *rule; /* These two replace the file's own, unless they are NULL. */
    const Grid *grid;
    size_t memory;
} LoadOptions;

typedef struct {
    World world;   /* The caller must release it. */
    Error warning; /* Its message is empty if there is none. */
} Loaded;

/* "-" is standard input. An error reads "FILE:LINE: cause", and leaves nothing to release. */
bool load_file(const char *path, const LoadOptions *options, Loaded *loaded, Error *error);

/* `name` stands for the text in messages. */
bool load_text(const char *text, const char *name, const LoadOptions *options, Loaded *loaded,
               Error *error);
