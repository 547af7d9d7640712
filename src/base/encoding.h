/* Text in other encodings, as UTF-8. */
#pragma once

#include "base/common.h"

/* Converts from UTF-8, ISO-8859-1, UTF-16LE or UTF-16BE, up to a character that is cut off. Of
 * damaged text it may convert none. `out` needs twice the room. Gives the place after what it
 * wrote, and leaves in `*length` the bytes not used. It is defined in platform/. */
char *encoding_convert(const char *encoding, const void *text, size_t *length, char *out);

/* Copies `text`, and takes it for Latin-1 if it is not UTF-8. `out` needs twice the room. */
void encoding_copy_as_utf8(char *out, const char *text);
