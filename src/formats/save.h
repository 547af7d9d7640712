/* Writes pattern files. */
#pragma once

#include "life/world.h"

typedef struct Format Format;

/* The names of the formats that can be written; NULL after the last. */
const char *format_name(int index);

/* The format called `name`; if that is NULL, the one that the path's extension asks for, or RLE. */
const Format *format_choose(const char *name, const char *path, Error *error);

/* Tells before a long run whether its result could be saved. It leaves nothing behind. */
bool save_check(const char *path, Error *error);

/* "-" is standard output. On failure an existing file is as it was. */
bool save_file(const char *path, const Format *format, const World *world, Error *error);

/* The world as RLE of at most `limit` bytes, which the caller must free. */
char *save_text(const World *world, size_t limit, Error *error);
