/* How a line of RLE is known among other text. */
#pragma once

#include "base/common.h"

/* Moves past "name =", with any blanks and commas before it. */
bool rle_skip_key(const char **cursor, const char *name);

/* Where a header starts, or NULL. After other text it counts only if it is whole and has a rule,
 * since prose may well say "at x = 3, y = 5". */
const char *rle_find_header(const char *line);
