/* Run-length encoding, the format of LifeWiki and the clipboard: the lines around its runs. */
#include "base/text.h"
#include "formats/comments.h"
#include "formats/readers.h"
#include "formats/runs.h"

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

/* A forum's tag may be on the same line. */
static const char *skip_tag(const char *line)
{
    skip_word(&line, "[code]");
    return line;
}

static bool is_header(const char *line)
{
    line = skip_tag(line);
    if (!skip_key(&line, "x"))
        return false;
    line += strcspn(line, " \t,;yY");
    return skip_key(&line, "y");
}

Sign rle_sign(const char *line)
{
    if (is_header(line))
        return SIGN_CERTAIN;
    size_t length = strspn(line, "0123456789boxyBOXY$ \t");
    bool has_row_end = strcspn(line, "$") < length;
    bool has_count = strcspn(line, "0123456789") < length;
    bool has_cell = strcspn(line, "oO") < length;
    if (line[length] != '!' && (line[length] || strcspn(line, "bB$") >= length))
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
    const char *at = skip_tag(*line);
    bool sized = skip_key(&at, "x") && scan_integer(&at, &draft->declared_width) &&
                 skip_key(&at, "y") && scan_integer(&at, &draft->declared_height);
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

bool rle_read(Input *input, Draft *draft, Error *error)
{
    char *line;
    Runs runs;
    if (!input_next_line(input, &line, error))
        return false;
    line = text_trim(line);
    if ((is_header(line) && !read_header(draft, &line, error)) ||
        !runs_begin(&runs, draft, 'p', error))
        return false;

    bool has_cells = false;
    for (; line && !runs.ended;) {
        line += is_blank(*line) ? strspn(line, " \t") : 0;
        if (has_cells && (*line == '[' || *line == '`'))
            break; /* The end of a forum's block of code. */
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
