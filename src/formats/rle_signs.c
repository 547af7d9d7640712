#include "formats/rle_signs.h"

#include "base/text.h"
#include "formats/comments.h"
#include "formats/readers.h"

#include <string.h>

bool rle_skip_key(const char **cursor, const char *name)
{
    const char *at = *cursor + strspn(*cursor, " \t,;");
    if (!skip_word(&at, name))
        return false;
    at = skip_blanks(at);
    if (!skip_word(&at, "="))
        return false;
    *cursor = skip_blanks(at);
    return true;
}

const char *rle_find_header(const char *line)
{
    if (!strchr(line, '='))
        return NULL;
    for (const char *start = line; *start; start++) {
        const char *at = start;
        int sizes = 0;
        for (; (start == line || !is_letter(start[-1])) && sizes < 2 &&
               (rle_skip_key(&at, "x") || rle_skip_key(&at, "y"));
             sizes++)
            at += strcspn(at, " \t,;xXyY");
        bool has_rule = rle_skip_key(&at, "rule");
        if (start == line ? sizes == 2 || (has_rule && !strchr(at, '"')) : sizes == 2 && has_rule)
            return start;
        start += strspn(start + 1, " \t,;");
    }
    return NULL;
}

Sign rle_sign(const char *line)
{
    if (!is_comment(line) && rle_find_header(line))
        return SIGN_CERTAIN;
    size_t length = strspn(line, "0123456789boxyBOXY$ \t");
    bool has_row_end = strcspn(line, "$") < length;
    bool has_count = strcspn(line, "0123456789") < length;
    bool has_cell = strcspn(line, "oO") < length;
    if (line[length] != '!' &&
        (line[length] || (strcspn(line, "bB$") >= length && !(has_count && strchr(line, 'o')))))
        return SIGN_NONE;
    if ((has_row_end && (has_cell || strpbrk(line, "bB"))) || (has_count && has_cell))
        return SIGN_LIKELY;
    return has_cell && line[length] == '!' ? SIGN_FAINT : SIGN_NONE;
}

bool rle_resembles(const char *line)
{
    size_t strangers = 0;
    for (const char *at = line; *at; at++)
        strangers += !strchr("0123456789bo$", *at);
    return strchr(line, '$') && 4 * strangers < strlen(line);
}
