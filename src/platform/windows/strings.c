#include "platform/windows/strings.h"

#include <stdlib.h>

char *strndup(const char *text, size_t most)
{
    size_t length = strnlen(text, most);
    char *copy = calloc(length + 1, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}

char *strsep(char **rest, const char *separators)
{
    char *start = *rest;
    *rest = start ? strpbrk(start, separators) : NULL;
    if (*rest)
        *(*rest)++ = '\0';
    return start;
}

char *stpcpy(char *to, const char *text)
{
    size_t length = strlen(text);
    return (char *)memmove(to, text, length + 1) + length;
}
