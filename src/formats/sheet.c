#include "formats/sheet.h"

#include "base/text.h"
#include "formats/comments.h"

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

bool sheet_note_line(Sheet *sheet, long index, Draft *draft, Error *error)
{
    char *line = text_trim(sheet->lines[index]);
    Sizes sizes = {0};
    sheet->fault = index;
    if (is_comment(line))
        return comment_read(draft, line, error);
    draft->has_left_out_text |= *line && !sizes_add(&sizes, line);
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
