/* Advances a field by one generation. A cell is computed only if one in its range has just changed,
 * or lies in the same rectangle as those that have. */
#pragma once

#include "engines/bytes/field.h"

/* Adds to `*work` about how many cells it computed. On failure the cells are as they were. */
bool field_step(ByteField *field, size_t *work, Error *error);
