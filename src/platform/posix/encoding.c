#include "base/encoding.h"

#include <iconv.h>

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
