#include "formats/sheet.h"

#include "base/text.h"
#include "formats/comments.h"
#include "formats/readers.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool sizes_add(Sizes *sizes, const char *line)
{
    Sizes added = *sizes;
    for (line = skip_blanks(line); *line; line = skip_blanks(line)) {
        if (added.count == MOST_SIZES || *line == '0' ||
            !scan_natural(&line, &added.numbers[added.count++]))
            return false;
        line = skip_blanks(line);
        if (!skip_word(&line, "x") && !skip_word(&line, "×"))
            line += strspn(line, ",;");
    }
    bool has_grown = added.count > sizes->count;
    *sizes = added;
    return has_grown;
}

/* Such as "# Rule: HighLife", or a bare "B36/S23". NULL for any other line. */
static const char *find_rule(const char *line)
{
    line += strspn(line, "#/ \t");
    bool is_labelled = skip_word(&line, "rule");
    line += is_labelled ? strspn(line, ":= \t") : 0;
    if (!is_labelled && (lower_case(*line) != 'b' || !has_part(line, "/S")))
        return NULL;
    return rule_can_parse(line) ? line : NULL;
}

bool sheet_note_line(Sheet *sheet, long index, bool is_beside_numbers, Draft *draft, Error *error)
{
    char *line = text_trim(sheet->lines[index]);
    const char *rule = find_rule(line);
    sheet->fault = index;
    if (rule)
        return draft_set_rule(draft, rule, error);
    if (is_comment(line) && !(is_beside_numbers && is_letter(line[1]) && !strchr(line, ' ')))
        return comment_read(draft, line, error);
    if (sizes_add(&(Sizes){0}, line))
        return true;
    leave_out(draft, line, index + 1);
    if (is_beside_numbers && strpbrk(line, "0123456789"))
        leave_out_cells(draft, index + 1);
    return true;
}

SheetOutcome sheet_fail(Sheet *sheet, long index, Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    sheet->fault = index;
    return SHEET_FAILED;
}
