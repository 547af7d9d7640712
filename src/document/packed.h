/* A world as the bits that it is in memory: a tenth of the size of a macrocell file for a large
 * soup, and far quicker to write. It is only for recovery files. docs/architecture.md has the
 * layout. */
#pragma once

#include "formats/load.h"

/* Whether it is large, and shares so little that a macrocell file would be larger. */
bool packed_suits(const World *world);

bool packed_save(const char *path, const World *world, Error *error);

/* As load_file(). */
bool packed_load(const char *path, const LoadOptions *options, Loaded *loaded, Error *error);
