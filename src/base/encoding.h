/* Text in other encodings, as UTF-8. */
#pragma once

#include "base/common.h"

/* Converts from an encoding that iconv knows, as far as the text is valid and whole. `out` needs
 * twice the room. Gives the place after what it wrote, and leaves in `*length` the bytes not used.
 */
char *encoding_convert(const char *encoding, const void *text, size_t *length, char *out);

/* Copies `text`, and takes it for Latin-1 if it is not UTF-8. `out` needs twice the room. */
void encoding_copy_as_utf8(char *out, const char *text);
