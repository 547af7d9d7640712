#include "base/path.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Path path_of(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(path.text, sizeof path.text, format, arguments) >= (int)sizeof path.text)
        path.text[0] = '\0';
    va_end(arguments);
    return path;
}

const char *path_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !strchr(PATH_SEPARATORS, name[-1]))
        name--;
    return name;
}

Path path_folder(const char *path)
{
    int length = (int)(path_name(path) - path);
    return length > 0 ? path_of("%.*s", length, path) : path_of("./");
}
