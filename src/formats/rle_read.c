/* The lines of an RLE file that surround its runs: prose, comments and the header. */
#include "formats/rle.h"

#include "base/text.h"
#include "formats/runs.h"

#include <string.h>

static bool read_position(Draft *draft, const char **cursor, Error *error)
{
    draft->has_position = true;
    if (scan_integer(cursor, &draft->position.x) && skip_word(cursor, ",") &&
        scan_integer(cursor, &draft->position.y))
        return true;
    return FAIL(error, "Pos must be two whole numbers within " WIDE_LIMIT_TEXT ", as in Pos=-5,3");
}

/* Pos=-5,3 Gen=100 */
static bool read_extensions(Draft *draft, const char *at, Error *error)
{
    for (at = skip_blanks(at); *at; at = skip_blanks(at + strcspn(at, " \t"))) {
        if (skip_word(&at, "Pos=") && !read_position(draft, &at, error))
            return false;
        if (skip_word(&at, "Gen=") && !scan_natural(&at, &draft->world.generation))
            return FAIL(error, "Gen must be a whole number from 0 to " WIDE_LIMIT_TEXT);
    }
    return true;
}

/* `text` follows the '#'. */
static bool read_comment(Draft *draft, char *text, Error *error)
{
    const char *rest = text;
    if (skip_word(&rest, "CXRLE"))
        return read_extensions(draft, rest, error);
    if (text[0] == 'r' && is_blank(text[1]))
        return draft_set_rule(draft, text + 1, error);

    char kind = 'C';
    if (*rest && strchr("NOCcD", *rest) && (!rest[1] || is_blank(rest[1]))) {
        kind = *rest == 'N' || *rest == 'O' ? *rest : 'C';
        rest++;
    }
    return draft_add_note(draft, kind, rest + is_blank(*rest), error);
}

/* Moves past "name =", with any blanks and commas before it. */
static bool skip_key(const char **cursor, const char *name)
{
    const char *at = *cursor + strspn(*cursor, " \t,");
    if (!skip_word(&at, name))
        return false;
    at = skip_blanks(at);
    if (!skip_word(&at, "="))
        return false;
    *cursor = skip_blanks(at);
    return true;
}

static bool is_header(const char *line)
{
    return skip_key(&line, "x");
}

/* x = 3, y = 3, rule = B3/S23 */
static bool read_header(Draft *draft, char *line, Error *error)
{
    const char *at = line;
    bool sized = skip_key(&at, "x") && scan_integer(&at, &draft->declared_width) &&
                 skip_key(&at, "y") && scan_integer(&at, &draft->declared_height);
    if (sized && skip_key(&at, "rule"))
        return draft_set_rule(draft, line + (at - line), error);
    if (sized && !at[strspn(at, " \t,")])
        return true;
    return FAIL(error, "the header should read like 'x = 3, y = 3, rule = B3/S23'");
}

/* Reads up to the first line that may hold runs, and leaves it in `*line`. */
static bool read_preamble(Input *input, Draft *draft, char **line, Error *error)
{
    bool after_prose = false;
    while (input_next_line(input, line, error)) {
        if (!*line && input_line_number(input) == 0)
            return FAIL(error, "the file is empty");
        if (!*line)
            return FAIL(error, "no RLE pattern here: no line like 'x = 3, y = 3' was found");

        char *text = text_trim(*line);
        if (is_header(text))
            return read_header(draft, text, error) && input_next_line(input, line, error);
        if (*text == '#') {
            if (!read_comment(draft, text + 1, error))
                return false;
        } else if (*text) {
            /* Among prose, a word such as "bob" is no sign of a pattern. */
            if (!after_prose && runs_look_likely(text))
                return true;
            after_prose = true;
        }
    }
    return false;
}

static bool read_body(Input *input, Draft *draft, char *line, Error *error)
{
    Runs runs = {.pattern = draft->world.pattern};
    while (line) {
        line += is_blank(*line) ? strspn(line, " \t") : 0;
        if (*line == '#' ? !read_comment(draft, text_trim(line) + 1, error)
                         : !runs_read(&runs, line, error))
            return false;
        if (runs.ended)
            return true;
        if (!input_next_line(input, &line, error))
            return false;
    }
    error_set(draft->warning, "there is no closing '!', so the pattern may be cut short");
    return runs_finish(&runs, error);
}

bool rle_read(Input *input, Draft *draft, Error *error)
{
    char *line;
    draft->world.pattern = pattern_create((Point){0}, draft->options->memory, error);
    return draft->world.pattern && read_preamble(input, draft, &line, error) &&
           read_body(input, draft, line, error);
}
