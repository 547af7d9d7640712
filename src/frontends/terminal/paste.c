#include "frontends/terminal/paste.h"

#include <stdlib.h>
#include <string.h>

static const char OPENING[] = "\033[200~", CLOSING[] = "\033[201~";
enum { BRACKET = sizeof OPENING - 1 };

#define MOST_BYTES (256 * MEGABYTE)

static void append(Paste *paste, const char *bytes, size_t length)
{
    Error ignored;
    size_t needed = paste->length + length + 1;
    char *text =
        needed <= MOST_BYTES ? reserve(paste->text, &paste->capacity, needed, 1, &ignored) : NULL;
    paste->is_too_large |= !text;
    if (!text)
        return;
    paste->text = text;
    memcpy(text + paste->length, bytes, length);
    paste->length += length;
    text[paste->length] = '\0';
}

size_t paste_take(Paste *paste, const char *bytes, size_t length)
{
    if (!paste->is_under_way) {
        if (length < BRACKET || memcmp(bytes, OPENING, BRACKET) != 0)
            return 0;
        paste->length = 0;
        paste->is_too_large = false;
        paste->is_under_way = true;
        append(paste, "", 0);
        return BRACKET;
    }
    /* The closing bracket may come in pieces, so what could be its start is left for later. */
    size_t plain = 0;
    while (plain < length && memcmp(bytes + plain, CLOSING, MIN(length - plain, BRACKET)) != 0)
        plain++;
    append(paste, bytes, plain);
    paste->is_under_way = length - plain < BRACKET;
    return paste->is_under_way ? plain : plain + BRACKET;
}

void paste_release(Paste *paste)
{
    free(paste->text);
    *paste = (Paste){0};
}
