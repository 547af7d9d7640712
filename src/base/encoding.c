#include "base/encoding.h"

#include <iconv.h>
#include <string.h>

char *encoding_convert(const char *encoding, const void *text, size_t *length, char *out)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return out;
    char *in = (char *)text;
    size_t room = 2 * *length;
    iconv(converter, &in, length, &out, &room);
    iconv_close(converter);
    return out;
}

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
