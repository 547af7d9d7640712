#include "cli/saver_arguments.h"

#include "base/text.h"

#include <string.h>

char **saver_arguments(char **arguments)
{
    static char show[] = "--screensaver";
    static char preview[] = "--window-id";
    static char *flags[4];
    const char *ending = *arguments ? strrchr(*arguments, '.') : NULL;
    if (!ending || !same_name(ending, ".scr"))
        return arguments;
    flags[0] = arguments[0];
    char *first = arguments[1];
    int mode = first && strspn(first, "/-") == 1 ? lower_case(first[1]) : 'c';
    if (mode == 's') {
        flags[1] = show;
    } else if (mode == 'p') {
        flags[1] = preview;
        flags[2] = first[2] == ':' ? first + 3 : arguments[2];
    }
    return flags;
}
