#include "base/encoding.h"

#include <string.h>

void encoding_copy_as_utf8(char *out, const char *text)
{
    size_t length = strlen(text);
    char *end = encoding_convert("UTF-8", text, &length, out);
    if (length > 0) {
        length = strlen(text);
        end = encoding_convert("ISO-8859-1", text, &length, out);
    }
    *end = '\0';
}
