/* The text that people put after a pattern. */
#include "base/text.h"
#include "formats/comments.h"
#include "formats/readers.h"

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

bool read_only_prose(Input *input, Recogniser *sign, Error *error)
{
    long prose = input->line_number;
    char *line;
    while (input_next_line(input, &line, error)) {
        if (!line || is_rule_heading(skip_blanks(line)))
            return true;
        if (sign(skip_blanks(line)) >= SIGN_LIKELY)
            return FAIL(error, "more cells follow the text on line %ld", prose);
    }
    return false;
}
