#include "base/parse.h"

#include "base/number.h"

#include <stdlib.h>

bool parse_real(const char *text, const char *unit, double least, double most, double *value,
                Error *error)
{
    char *end;
    double read = strtod(text, &end);
    bool is_number = end != text && (!*end || same_name(skip_blanks(end), unit));
    Wide count;
    if (!is_number && parse_count(text, &count)) {
        is_number = true;
        read = (double)count;
    }
    if (!is_number || !(read >= least && read <= most))
        return FAIL(error, "'%s' is not a number from %g to %g", text, least, most);
    *value = read;
    return true;
}

bool parse_size(const char *text, int least, int most, Size *size, Error *error)
{
    const char *at = text;
    Wide width;
    Wide height;
    if (!scan_grouped(&at, &width) || !(skip_word(&at, "x") || skip_word(&at, "×")) ||
        !scan_grouped(&at, &height) || *at)
        return FAIL(error, "'%s' is not a size such as 800x600", text);
    if (MIN(width, height) < least || MAX(width, height) > most)
        return FAIL(error, "each side of '%s' must be from %d to %d", text, least, most);
    *size = (Size){(int)width, (int)height};
    return true;
}
