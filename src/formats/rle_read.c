/* Run-length encoding, the format of LifeWiki and the clipboard: the lines around its runs. */
#include "base/text.h"
#include "formats/comments.h"
#include "formats/readers.h"
#include "formats/runs.h"

#include <stdlib.h>
#include <string.h>

/* Moves past "name =", with any blanks and commas before it. */
static bool skip_key(const char **cursor, const char *name)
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

/* Where a header starts, or NULL. After other text it counts only if it is whole and has a rule,
 * since prose may well say "at x = 3, y = 5". */
static const char *find_header(const char *line)
{
    if (!strchr(line, '='))
        return NULL;
    for (const char *start = line; *start; start++) {
        const char *at = start;
        int sizes = 0;
        for (; (start == line || !is_letter(start[-1])) && sizes < 2 &&
               (skip_key(&at, "x") || skip_key(&at, "y"));
             sizes++)
            at += strcspn(at, " \t,;xXyY");
        bool has_rule = skip_key(&at, "rule");
        if (start == line ? sizes == 2 || (has_rule && !strchr(at, '"')) : sizes == 2 && has_rule)
            return start;
        start += strspn(start + 1, " \t,;");
    }
    return NULL;
}

Sign rle_sign(const char *line)
{
    if (!is_comment(line) && find_header(line))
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

/* A web page may run the cells on after the rule. Gives where they start, or else the end. */
static char *find_cells_after_rule(char *rule)
{
    char *marker = strpbrk(rule, "$!");
    char *space = marker ? memchr(rule, ' ', (size_t)(marker - rule)) : NULL;
    if (!space)
        return rule + strlen(rule);
    *space = '\0';
    return space + 1;
}

/* x = 3, y = 3, rule = B3/S23. Leaves `*line` at whatever follows. */
static bool read_header(Draft *draft, char **line, Error *error)
{
    const char *at = find_header(*line);
    bool sized = true;
    for (bool is_width; sized && ((is_width = skip_key(&at, "x")) || skip_key(&at, "y"));)
        sized = scan_integer(&at, is_width ? &draft->declared_width : &draft->declared_height);
    if (sized && (skip_key(&at, "rule") || skip_key(&at, "rules"))) {
        char *rule = *line + (at - *line);
        *line = find_cells_after_rule(rule);
        return draft_set_rule(draft, rule, error);
    }
    *line += at + strspn(at, " \t,;") - *line;
    if (sized && !strchr(*line, '='))
        return true;
    return FAIL(error, "the header should read like 'x = 3, y = 3, rule = B3/S23'");
}

static bool read_from(char *line, Input *input, Draft *draft, Error *error)
{
    Runs runs;
    if ((find_header(line) && !read_header(draft, &line, error)) ||
        !runs_begin(&runs, draft, 'p', error))
        return false;

    bool has_cells = false;
    for (; line && !runs.ended;) {
        line += is_blank(*line) ? strspn(line, " \t") : 0;
        if (has_cells && ends_pattern(line)) {
            if (!read_only_prose(input, rle_sign, error))
                return false;
            break;
        }
        has_cells |= *line && *line != '#';
        if (*line == '#' ? !comment_read(draft, line, error) : !runs_read(&runs, line, error))
            return false;
        if (!runs.ended && !input_next_line(input, &line, error))
            return false;
    }
    if (runs.ended)
        return true;
    if (!has_cells)
        return FAIL(error, "the file is cut off after its header");
    draft_warn(draft, "there is no closing '!', so the pattern may be cut short");
    return runs_finish(&runs, error);
}

/* The first line is copied, since looking for its rule may move the input's. */
bool rle_read(Input *input, Draft *draft, Error *error)
{
    char *line;
    if (!input_next_line(input, &line, error))
        return false;
    char *first = strdup(text_trim(line));
    bool is_read = first ? read_from(first, input, draft, error) : FAIL(error, "out of memory");
    free(first);
    return is_read;
}
