/* The text that people put around a pattern. */
#include "base/text.h"
#include "formats/comments.h"
#include "formats/readers.h"

#include <string.h>

/* More than this after a pattern is not read. */
#define MOST_TRAILER (16 * MEGABYTE)

bool ends_pattern(const char *line)
{
    /* No format has these letters among its cells. The search is short, as it is made on every
     * line. */
    int strangers = 0;
    for (int i = 0; i < 16 && line[i]; i++)
        strangers += (line[i] >= 'c' && line[i] <= 'n') || line[i] == 'a';
    return *line == '[' || *line == '@' || *line == '`' ||
           (strangers >= 2 && !is_comment(line) && !strchr(line, '$'));
}

bool looks_like_cells(const char *line)
{
    line = skip_blanks(line);
    size_t drawn = strspn(line, ".Oo*Xx# \t");
    if (!line[drawn])
        return strchr(line, '.') && strpbrk(line, "Oo*Xx#");
    size_t counted = strspn(line, "0123456789.,;+-()[]{} \t");
    if (!line[counted])
        return strpbrk(line, "0123456789");
    const char *at = line;
    Wide number;
    if (scan_integer(&at, &number) && strchr(" \t,;", *at) && is_digit(at[strspn(at, " \t,;-")]))
        return true;
    return is_row_after_error(line) || (!is_comment(line) && rle_resembles(line));
}

const char *rule_stated_in(const char *line)
{
    line += strspn(line, "#/ \t");
    bool is_labelled = skip_word(&line, "rule");
    line += is_labelled ? strspn(line, ":= \t") : 0;
    if (!is_labelled && (lower_case(*line) != 'b' || !has_part(line, "/S")))
        return NULL;
    return rule_can_parse(line) ? line : NULL;
}

void leave_out_cells(Draft *draft, long number)
{
    if (!draft->has_left_out_cells)
        draft_warn(draft, phrase_of("line %ld looks like cells, but is left out", number).text);
    draft->has_left_out_cells = true;
}

void leave_out(Draft *draft, const char *line, long number)
{
    draft->has_left_out_text |= *line != '\0';
    if (looks_like_cells(line))
        leave_out_cells(draft, number);
}

bool read_only_prose(Input *input, const char *first, Recogniser *sign, Draft *draft, Error *error)
{
    long prose = input->line_number;
    leave_out(draft, first, prose);
    if (is_rule_heading(first))
        return true;
    char *line;
    while (input_next_line(input, &line, error)) {
        if (!line || is_rule_heading(skip_blanks(line)))
            return true;
        if (sign(skip_blanks(line)) >= SIGN_LIKELY)
            return FAIL(error,
                        "more cells follow the text on line %ld: take it out, or put a # before it",
                        prose);
        if (sign(skip_blanks(line)) == SIGN_FAINT && strpbrk(line, "OoXx*"))
            leave_out_cells(draft, input->line_number);
        leave_out(draft, skip_blanks(line), input->line_number);
    }
    return false;
}

bool read_trailer(Input *input, const char *first, Draft *draft, Error *error)
{
    bool is_kept = true;
    RulePart part = RULE_PART_NONE;
    size_t length = 0;
    for (const char *line = first; line; length += line ? strlen(line) + 1 : 0) {
        line = skip_blanks(line);
        part = rule_part_after(part, line);
        if (part == RULE_PART_NONE && rle_sign(line) >= SIGN_LIKELY && *line != '#' &&
            strpbrk(line, "=$!")) {
            draft_warn(
                draft,
                phrase_of("there are more patterns, from line %ld on, and only the first is opened",
                          input->line_number)
                    .text);
            return true;
        }
        is_kept &= part == RULE_PART_NONE && !ends_forum_block(line);
        NoteKind kind;
        const char *note = comment_as_note(line, &kind);
        if (is_kept && *line && !draft_add_note(draft, kind, note, error))
            return false;
        draft->has_left_out_text |= !is_kept && *line && part == RULE_PART_NONE;

        /* What follows a pattern need not even be text. */
        char *next = NULL;
        draft->has_left_out_text |=
            length > MOST_TRAILER || !input_next_line(input, &next, &(Error){""});
        line = next ? text_trim(next) : NULL;
    }
    return true;
}
