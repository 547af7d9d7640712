/* Run-length encoding, the format of LifeWiki and the clipboard: the lines around its runs. */
#include "base/text.h"
#include "formats/comments.h"
#include "formats/readers.h"
#include "formats/rle_signs.h"
#include "formats/runs.h"
#include "rules/names.h"

#include <stdlib.h>
#include <string.h>

/* A letter's quotation has these before each line. */
#define QUOTE_MARKS "> \t"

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

/* Whether it is a rule and perhaps a grid, or a name of ours, with nothing after it. */
static bool is_whole_rule(const char *text, size_t length)
{
    RuleText copy;
    const char *suffix = grid_split_suffix(text, length, &copy);
    return (!suffix || grid_parse_suffix(suffix, &(Grid){0}, &(Error){""})) &&
           (rule_can_parse(copy.text) || rule_text_by_name(copy.text) != copy.text);
}

/* Golly ends a rule at the first blank, less any comma. Ours may have blanks in it, so it goes as
 * far as it makes sense. */
static void cut_after_rule(char *rule)
{
    enum { MOST_WORDS = 12 };
    size_t first = strcspn(rule, " \t");
    size_t best = 0;
    size_t end = first;
    for (int i = 0; i < MOST_WORDS && rule[first]; i++) {
        size_t length = end - (end > 0 && rule[end - 1] == ',');
        const char *next = skip_blanks(rule + end);
        /* "Life on the edge" is not Life. */
        bool may_end = length < end || !*next ||
                       (!strchr("/:0123456789", *next) &&
                        (!is_letter(*next) || strcspn(rule, "0123456789") < end));
        best = may_end && is_whole_rule(rule, length) ? length : best;
        end = (size_t)(next - rule) + strcspn(next, " \t");
        if (!*next)
            break;
    }
    if (best == 0 && rule[first] && is_whole_rule(rule, first))
        return;
    rule[best > 0 ? best : first - (first > 0 && rule[first - 1] == ',')] = '\0';
}

static bool skip_rule_key(const char **cursor)
{
    const char *at = *cursor + strspn(*cursor, " \t,;");
    if (!skip_word(&at, "rule:"))
        return rle_skip_key(cursor, "rule") || rle_skip_key(cursor, "rules");
    *cursor = skip_blanks(at);
    return true;
}

/* x = 3, y = 3, rule = B3/S23. Leaves `*line` at whatever follows. */
static bool read_header(Draft *draft, char **line, Error *error)
{
    const char *at = rle_find_header(*line);
    bool sized = true;
    for (bool is_width; sized && ((is_width = rle_skip_key(&at, "x")) || rle_skip_key(&at, "y"));)
        sized = scan_integer(&at, is_width ? &draft->declared_width : &draft->declared_height);
    if (sized && skip_rule_key(&at)) {
        char *rule = *line + (at - *line);
        *line = find_cells_after_rule(rule);
        cut_after_rule(rule);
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
    if ((rle_find_header(line) && !read_header(draft, &line, error)) ||
        !runs_begin(&runs, draft, 'p', error))
        return false;

    bool has_cells = false;
    for (; line && !runs.ended;) {
        line += is_blank(*line) || *line == '>' ? strspn(line, QUOTE_MARKS) : 0;
        if (has_cells && ends_pattern(line)) {
            if (!read_only_prose(input, line, rle_sign, draft, error))
                return false;
            break;
        }
        has_cells |= *line && *line != '#';
        if (*line == '#' ? !comment_read(draft, line, error) : !runs_read(&runs, line, error))
            return false;
        if (!runs.ended && !input_next_line(input, &line, error))
            return false;
    }
    if (line && runs.ended)
        return read_trailer(input, strchr(line, '!') + 1, draft, error);
    if (!has_cells)
        return FAIL(error, "the file is cut off after its header");
    draft_warn(draft, "there is no closing '!', so the pattern may be cut short");
    return runs_finish(&runs, error);
}

/* The rule on a line of its own, with or without its key. NULL for any other line. */
static const char *rule_on(const char *line)
{
    line += strspn(line, QUOTE_MARKS);
    if (skip_rule_key(&line))
        return line;
    return is_comment(line) ? NULL : rule_stated_in(line);
}

/* A header that ends with its size may go on to the next line, which this joins to it. */
static bool join_rule(Input *input, char **header, Error *error)
{
    if (!rle_find_header(*header) || has_part(*header, "rule") || strpbrk(*header, "bo$!"))
        return true;
    const char *next;
    if (!input_peek_line(input, &(size_t){0}, &next, error))
        return false;
    const char *rule = next ? rule_on(next) : NULL;
    if (!rule)
        return true;
    char *joined = allocate(strlen(*header) + sizeof ", rule = " + strlen(rule), error);
    if (!joined)
        return false;
    stpcpy(stpcpy(stpcpy(joined, *header), ", rule = "), rule);
    free(*header);
    text_trim(*header = joined);
    return input_next_line(input, &(char *){NULL}, error);
}

/* The first line is copied, since looking for its rule may move the input's. */
bool rle_read(Input *input, Draft *draft, Error *error)
{
    char *line;
    if (!input_next_line(input, &line, error))
        return false;
    char *first = strdup(text_trim(line));
    bool is_read = first ? join_rule(input, &first, error) && read_from(first, input, draft, error)
                         : FAIL(error, "out of memory");
    free(first);
    return is_read;
}
