#include "formats/sheet.h"

#include "base/text.h"
#include "formats/comments.h"
#include "formats/readers.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Whose dead cells are blank. Unlike "11 11", it has a 1 on its own. */
static bool is_row_of_ones(const char *line)
{
    if (line[strspn(line, "1 \t,;")] || !strpbrk(line, " \t,;"))
        return false;
    for (const char *at = strchr(line, '1'); at; at = strchr(at + strspn(at, "1"), '1')) {
        if (at[1] != '1')
            return true;
    }
    return false;
}

bool sizes_add(Sizes *sizes, const char *line)
{
    if (is_row_of_ones(line))
        return false;
    bool is_generation = strcmp(line, "0") == 0;
    Sizes added = *sizes;
    for (line = skip_blanks(line); *line; line = skip_blanks(line)) {
        if (added.count == MOST_SIZES || (*line == '0' && !is_generation) ||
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

bool sheet_note_line(Sheet *sheet, long index, bool is_beside_numbers, Draft *draft, Error *error)
{
    char *line = text_trim(sheet->lines[index]);
    const char *rule = rule_stated_in(line);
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
