/* Gathers the text that a terminal sends between its two brackets for a paste. */
#pragma once

#include "base/error.h"

/* A zeroed Paste is not under way. */
typedef struct {
    bool is_under_way;
    bool is_too_large; /* The rest of it is being thrown away. */
    char *text;
    size_t length, capacity;
} Paste;

/* Gives how many of the bytes belong to a paste: none if they are keys. Once it is no longer under
 * way, its text is whole, and is valid until the next call. */
size_t paste_take(Paste *paste, const char *bytes, size_t length);

void paste_release(Paste *paste);
