#include "formats/markup.h"

#include "base/text.h"
#include "formats/readers.h"
#include "formats/symbol.h"

#include <string.h>

typedef struct {
    bool (*is_marked)(const char *line);
    void (*strip)(char **lines, long count);
    const char *marks; /* A line beside the rows that has one of these is a damaged row. */
} Markup;

/* > .O. */
static bool is_reply(const char *line)
{
    return *line == '>' && (!line[1] || line[1] == ' ' || !strchr(line + 1, '>'));
}

static void strip_replies(char **lines, long count)
{
    size_t depth = SIZE_MAX;
    for (long i = 0; i < count; i++) {
        size_t marks = strspn(lines[i], "> ");
        depth = lines[i][marks] ? MIN(depth, marks) : depth;
    }
    for (long i = 0; i < count && depth < SIZE_MAX; i++)
        lines[i] += MIN(depth, strlen(lines[i]));
}

/* A bullet, and then a row with no blanks in it. */
static bool is_item(const char *line)
{
    if (!skip_word(&line, "* "))
        return false;
    size_t length = strspn(line, ".Oo*Xx");
    return length > 1 && !*skip_blanks(line + length);
}

/* Without dots, the blanks are dead cells, and the bullets live ones. */
static void strip_bullets(char **lines, long count)
{
    bool has_dots = false;
    for (long i = 0; i < count; i++)
        has_dots |= strchr(lines[i], '.') != NULL;
    for (long i = 0; i < count && has_dots; i++)
        lines[i] += strlen("* ");
}

/* ".O.", */
static bool is_string(const char *line)
{
    line = skip_blanks(line);
    const char *end = *line == '"' || *line == '\'' ? strchr(line + 1, *line) : NULL;
    return end && !end[1 + strspn(end + 1, " \t,;+")];
}

static void strip_strings(char **lines, long count)
{
    for (long i = 0; i < count; i++) {
        char *quote = text_trim(lines[i]);
        char *end = strchr(quote + 1, *quote);
        end -= end - quote > 2 && strncmp(end - 2, "\\n", 2) == 0 ? 2 : 0;
        *end = '\0';
        lines[i] = quote + 1;
    }
}

/* [ ][X] */
static bool is_boxed(const char *line)
{
    int boxes = 0;
    for (line = skip_blanks(line); skip_word(&line, "["); boxes++) {
        Symbols inside = {.rest = skip_blanks(line)};
        Symbol symbol;
        if (*inside.rest != ']' && !symbols_next(&inside, &symbol))
            return false;
        line = skip_blanks(inside.rest);
        if (!skip_word(&line, "]"))
            return false;
        line = skip_blanks(line);
    }
    return boxes > 1 && !*line;
}

/* Keeps what is between the bars, and puts commas for all of them but the last. */
static void separate_fields(char *line, char bar, const char *padding)
{
    char *out = line;
    for (const char *at = line; *at; at++) {
        if (!strchr(padding, *at))
            *out++ = *at == bar ? ',' : *at;
    }
    out[out > line && out[-1] == ',' ? -1 : 0] = '\0';
}

static void strip_boxes(char **lines, long count)
{
    for (long i = 0; i < count; i++)
        separate_fields(lines[i], ']', "[ \t");
}

/* | | X | */
static bool is_table_row(const char *line)
{
    line = skip_blanks(line);
    return *line == '|' && strchr(line + 1, '|');
}

/* "|-|-|" may instead be dead cells, if other rows have dashes. */
static bool has_rule_under_heading(char **lines, long count)
{
    const char *rule = lines[1];
    if (rule[strspn(rule, "|-: \t")] || !strchr(rule, '-'))
        return false;
    for (long i = 0; i < count && !strstr(rule, "--") && !strchr(rule, ':'); i++) {
        if (i != 1 && strchr(lines[i], '-'))
            return false;
    }
    return true;
}

/* The heading stays, since it may be the first row, or name the columns. */
static void strip_markdown(char **lines, long count)
{
    if (!has_rule_under_heading(lines, count))
        return;
    char *rule = lines[1];
    *rule = '\0';
    lines[1] = lines[0];
    lines[0] = rule;
    for (long i = 1; i < count; i++) {
        lines[i] = strchr(lines[i], '|') + 1;
        separate_fields(lines[i], '|', " \t");
    }
}

/* The label in "[2,] 0 0 1", or those in "[,1] [,2]". */
static const char *skip_index(const char *line)
{
    line = skip_blanks(line);
    if (!skip_word(&line, "["))
        return NULL;
    size_t length = strspn(line, ",0123456789");
    bool is_index =
        length > 1 && line[length] == ']' && (*line == ',') != (line[length - 1] == ',');
    return is_index ? skip_blanks(line + length + 1) : NULL;
}

static bool is_indexed(const char *line)
{
    return skip_index(line) != NULL;
}

/* A matrix that is too wide goes on under a second heading, which is left to be refused. */
static void strip_indices(char **lines, long count)
{
    for (long i = 0; i < count; i++) {
        bool is_heading = skip_blanks(lines[i])[1] == ',';
        if (is_heading && i > 0)
            return;
        lines[i] += is_heading ? (ptrdiff_t)strlen(lines[i]) : skip_index(lines[i]) - lines[i];
    }
}

static bool may_hold_cells(const Markup *markup, const char *line)
{
    line = skip_blanks(line);
    return markup->is_marked(line) || cells_sign(line) >= SIGN_LIKELY ||
           (looks_like_cells(line) && !sizes_add(&(Sizes){0}, line));
}

static void strip(Sheet *sheet, const Markup *markup)
{
    long first = 0;
    while (first < MIN(sheet->count, MOST_HEADING_LINES) && !markup->is_marked(sheet->lines[first]))
        first++;
    long end = first;
    while (end < sheet->count && markup->is_marked(sheet->lines[end]))
        end++;
    if (end - first < 2)
        return;
    for (long i = 0; i < sheet->count; i++) {
        const char *line = sheet->lines[i];
        bool is_damaged = (i == first - 1 || i == end) && strpbrk(line, markup->marks);
        if (is_damaged || ((i < first || i >= end) && may_hold_cells(markup, line)))
            return;
    }
    markup->strip(sheet->lines + first, end - first);
}

void markup_strip(Sheet *sheet)
{
    static const Markup markups[] = {
        {is_reply, strip_replies, ""},     {is_string, strip_strings, "\"'"},
        {is_boxed, strip_boxes, "[]"},     {is_table_row, strip_markdown, "|"},
        {is_indexed, strip_indices, "[]"}, {is_item, strip_bullets, ""},
    };
    for (int i = 0; i < COUNT(markups); i++)
        strip(sheet, &markups[i]);
}
