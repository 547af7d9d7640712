#include "formats/printed_table.h"

#include "base/text.h"

#include <string.h>

#define SEPARATORS " \t,;"
#define BETWEEN_LABELS SEPARATORS "\""

enum { LEAST_LABELS = 3 };

static void drop_line(Sheet *sheet, long index)
{
    sheet->lines[index] += strlen(sheet->lines[index]);
}

/* Such as "+---+---+", or the same in the characters for drawing boxes. */
static bool is_border(const char *line)
{
    line = skip_blanks(line);
    if (*line == '+')
        return strchr(line, '-') && !line[strspn(line, "+- ")];
    return (strstr(line, "──") || strstr(line, "══")) && !line[strspn(line, "┌┐└┘─╔╗╚╝═ ")];
}

/* NULL if the line begins with none. */
static const char *bar_before(const char *line)
{
    static const char *const bars[] = {"|", "│", "║"};
    for (int i = 0; i < COUNT(bars); i++) {
        if (strncmp(skip_blanks(line), bars[i], strlen(bars[i])) == 0)
            return bars[i];
    }
    return NULL;
}

/* Bars at its two ends alone are the box's sides. More of them separate its cells. */
static void strip_sides(char **line, const char *bar)
{
    char *inside = strstr(*line, bar) + strlen(bar);
    char *right = strstr(inside, bar);
    if (right && !*skip_blanks(right + strlen(bar))) {
        *right = '\0';
        *line = inside;
    }
}

static void strip_box(Sheet *sheet, long top)
{
    for (long i = top; i < sheet->count; i++) {
        const char *bar = bar_before(sheet->lines[i]);
        if (bar)
            strip_sides(&sheet->lines[i], bar);
        else if (is_border(sheet->lines[i]))
            drop_line(sheet, i);
        else
            return;
    }
}

/* The number in "2" or "V2", or the place of a lone capital in the alphabet. */
static bool scan_label(const char **cursor, Wide *number)
{
    const char *start = *cursor + strspn(*cursor, BETWEEN_LABELS);
    *cursor = start + is_letter(*start);
    *number = *start - 'A';
    return (scan_natural(cursor, number) || (*start >= 'A' && *start <= 'Z')) &&
           strchr(BETWEEN_LABELS, **cursor);
}

/* How many labels the line has, if it has nothing else and they count up from 0 or 1. */
static long count_column_labels(const char *line)
{
    long count = 0;
    for (Wide first = 0, number; line[strspn(line, BETWEEN_LABELS)]; count++) {
        if (!scan_label(&line, &number))
            return 0;
        first = count == 0 ? number : first;
        if (first > 1 || number != first + count)
            return 0;
    }
    return count;
}

/* How many lines from there on begin with numbers that count up from 0 or 1. */
static long count_row_labels(const Sheet *sheet, long from)
{
    long count = 0;
    for (Wide first = 0, number; from + count < sheet->count; count++) {
        const char *line = sheet->lines[from + count];
        if (!is_digit(line[strspn(line, " \"")]) || !scan_label(&line, &number) || !*line)
            break;
        first = count == 0 ? number : first;
        if (first > 1 || number != first + count)
            break;
    }
    return count;
}

static long count_values(const char *line)
{
    long count = 0;
    for (; *(line += strspn(line, SEPARATORS)); count++)
        line += strcspn(line, SEPARATORS);
    return count;
}

static void drop_first_field(char **line)
{
    *line += strspn(*line, " ");
    *line += strcspn(*line, SEPARATORS);
    *line += **line != '\0';
}

/* False if that line is no heading. Over labelled rows, a heading may instead have names, after an
 * empty field: ",x,y". */
static bool strip_labels(Sheet *sheet, long top)
{
    const char *heading = sheet->lines[top];
    long columns = count_column_labels(heading);
    const char *corner = heading + strspn(heading, "\"");
    bool has_corner = *corner && strchr("\t,;", *corner) && strpbrk(corner, "xXrRcC");
    if (columns < LEAST_LABELS && !has_corner)
        return false;
    long rows = count_row_labels(sheet, top + 1);
    bool has_row_labels = rows >= LEAST_LABELS;
    if (!has_row_labels &&
        (columns < LEAST_LABELS || count_values(sheet->lines[top + 1]) != columns))
        return false;
    for (long i = 1; has_row_labels && i <= rows; i++)
        drop_first_field(&sheet->lines[top + i]);
    if (columns >= LEAST_LABELS)
        drop_line(sheet, top);
    return true;
}

void printed_table_strip(Sheet *sheet)
{
    for (long i = 0; i + 1 < MIN(sheet->count, MOST_HEADING_LINES); i++) {
        if (is_border(sheet->lines[i]) && bar_before(sheet->lines[i + 1])) {
            strip_box(sheet, i);
            return;
        }
        if (strip_labels(sheet, i) || is_digit(*skip_blanks(sheet->lines[i])))
            return;
    }
}
