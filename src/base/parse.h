/* Values as the user types them. */
#pragma once

#include "base/text.h"

/* Reads all of `text` as a number in that range, perhaps with `unit` after it. */
bool parse_real(const char *text, const char *unit, double least, double most, double *value,
                Error *error);

/* Reads all of `text` as a size such as 800x600, with each side in that range. */
bool parse_size(const char *text, int least, int most, Size *size, Error *error);
