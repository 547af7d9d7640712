#include "formats/layout.h"

#include "base/text.h"
#include "formats/comments.h"
#include "formats/readers.h"

#include <string.h>

enum { MOST_SYMBOLS = 16, MIXED_WEIGHT = 8 };

/* These belong to numbers and to code. */
static const char NO_CELLS[] = "23456789()[]{}`";

/* Letters that are seldom cells. */
static const char WORD_LETTERS[] = "acdefghijklmnpqrstuvwyzABCDEFGHIJKLMNPQRSTUVWYZ";

/* A line that has at most two symbols. */
typedef struct {
    Symbol symbols[2];
    long counts[2];
    long width;    /* Without the blanks around it, unless they are fields. */
    bool has_gaps; /* Blanks between its symbols. */
} Row;

/* Whether it is a comment even where # is a cell. */
static bool is_worded(const char *line)
{
    line = skip_blanks(line);
    return *line == '!' || (*line == '#' && strpbrk(line, WORD_LETTERS));
}

/* Whether it is a line of nothing but #, beside a comment. */
static bool is_banner(const Sheet *sheet, long index)
{
    const char *line = sheet->lines[index];
    return *line == '#' && !line[strspn(line, "#")] &&
           ((index > 0 && is_worded(sheet->lines[index - 1])) ||
            (index + 1 < sheet->count && is_worded(sheet->lines[index + 1])));
}

static bool underlines_title(const Sheet *sheet, long index)
{
    const char *line = sheet->lines[index];
    return index > 0 && !line[strspn(line, "-=")] && strpbrk(sheet->lines[index - 1], WORD_LETTERS);
}

/* Once a row has two symbols of ASCII, a stretch of them is far quicker to count than to read. */
static long count_stretch(Symbols *symbols, Row *row)
{
    const Symbol *own = row->symbols;
    if (symbols->separator || !own[1] || MAX(own[0], own[1]) >= 0x80)
        return 0;
    long length = (long)strspn(symbols->rest, (char[]){(char)own[0], (char)own[1], '\0'});
    long seconds = 0;
    for (long i = 0; i < length; i++)
        seconds += symbols->rest[i] == (char)own[1];
    row->counts[0] += length - seconds;
    row->counts[1] += seconds;
    symbols->rest += length;
    return length;
}

static bool scan_row(const char *line, char separator, Row *row)
{
    *row = (Row){0};
    Symbols symbols = {separator ? line : skip_blanks(line), .separator = separator};
    long place = 0;
    for (Symbol symbol; symbols_next(&symbols, &symbol);) {
        place++;
        if (!symbol)
            continue;
        int which = row->symbols[0] && row->symbols[0] != symbol;
        if (row->symbols[which] != symbol &&
            (row->symbols[which] || (symbol < 0x80 && strchr(NO_CELLS, (int)symbol))))
            return false;
        row->symbols[which] = symbol;
        row->counts[which]++;
        row->has_gaps |= place > row->width + 1;
        place += count_stretch(&symbols, row);
        row->width = place;
    }
    row->width = separator ? place : row->width;
    bool has_cells = row->symbols[0] || (separator && separator != ' ' && strchr(line, separator));
    return !symbols.is_broken && has_cells && !is_worded(line);
}

/* The two commonest, in the lines that could be rows. A line of one symbol counts for less, as it
 * may only underline a title. */
static void choose_symbols(const Sheet *sheet, long from, Layout *layout)
{
    Symbol seen[MOST_SYMBOLS + 1] = {0};
    long counts[MOST_SYMBOLS + 1] = {0};
    for (long i = from; i < sheet->count; i++) {
        Row row;
        if (!scan_row(sheet->lines[i], layout->separator, &row) ||
            (layout->separator && row.width < 2) || is_banner(sheet, i) ||
            underlines_title(sheet, i))
            continue;
        for (int which = 0; which < 2 && row.symbols[which]; which++) {
            int slot = 0;
            while (slot < MOST_SYMBOLS && seen[slot] && seen[slot] != row.symbols[which])
                slot++;
            seen[slot] = row.symbols[which];
            counts[slot] += row.counts[which] * (row.symbols[1] ? MIXED_WEIGHT : 1);
        }
    }
    for (int which = 0; which < 2; which++) {
        int best = 0;
        for (int slot = 1; slot < MOST_SYMBOLS; slot++)
            best = counts[slot] > counts[best] ? slot : best;
        layout->symbols[which] = counts[best] > 0 ? seen[best] : 0;
        counts[best] = 0;
    }
}

static bool has_symbol(const Layout *layout, Symbol symbol)
{
    return !symbol || symbol == layout->symbols[0] || symbol == layout->symbols[1];
}

static bool scan_own_row(const Layout *layout, const char *line, Row *row)
{
    return scan_row(line, layout->separator, row) && has_symbol(layout, row->symbols[0]) &&
           has_symbol(layout, row->symbols[1]);
}

bool layout_is_row(const Layout *layout, const char *line)
{
    Row row;
    return scan_own_row(layout, line, &row);
}

/* Counts the grid's symbols in a run at each end of a line, whatever separates them. */
static void count_ends(const Layout *layout, const char *line, long *opening, long *closing)
{
    Symbols symbols = {.rest = line};
    *opening = -1;
    *closing = 0;
    for (Symbol symbol; symbols_next(&symbols, &symbol);) {
        if (!symbol || symbol == (Symbol)layout->separator || symbol == '"')
            continue;
        bool is_own = has_symbol(layout, symbol);
        *opening = *opening < 0 && !is_own ? *closing : *opening;
        *closing = is_own ? *closing + 1 : 0;
    }
}

bool layout_begins_with_row(const Layout *layout, const char *line)
{
    long opening;
    long closing;
    count_ends(layout, line, &opening, &closing);
    return opening == layout->width && closing != opening;
}

bool layout_ends_with_row(const Layout *layout, const char *line)
{
    long opening;
    long closing;
    count_ends(layout, line, &opening, &closing);
    return opening >= 0 && closing >= MAX(layout->width, 2) && closing != opening;
}

/* Whether a line that is no row is mostly the grid's symbols, or is a spreadsheet's. */
static bool is_damaged_row(const Layout *layout, const char *line)
{
    Symbols symbols = {.rest = line};
    long own = 0;
    long others = 0;
    for (Symbol symbol; symbols_next(&symbols, &symbol);) {
        if (symbol)
            ++*(has_symbol(layout, symbol) || symbol == (Symbol)layout->separator ? &own : &others);
    }
    line = skip_blanks(line);
    bool is_remark = *line == '!' || (*line == '#' && is_blank(line[strspn(line, "#")]) &&
                                      !layout->separator && (layout->symbols[1] || others > 1));
    Symbols start = {.rest = line};
    Symbol opening[2] = {0};
    bool begins_as_row = symbols_next(&start, &opening[0]) && symbols_next(&start, &opening[1]) &&
                         opening[1] && has_symbol(layout, opening[0]) &&
                         has_symbol(layout, opening[1]) && strspn(line, ".") < 3;
    bool is_heading = is_letter(*line) && own <= others && layout->separator;
    return !is_remark && !is_heading &&
           ((own > 1 && own >= others) || begins_as_row || looks_like_cells(line));
}

/* Where # is a cell, a banner may be a row: unless it has a twin across the comment, or is of
 * another width than the rows. */
static bool frames_comment(const Sheet *sheet, long index, const Layout *layout)
{
    if (!is_banner(sheet, index))
        return false;
    const char *line = sheet->lines[index];
    for (long way = -1; way <= 1; way += 2) {
        long i = index + way;
        while (i >= 0 && i < sheet->count && is_worded(sheet->lines[i]))
            i += way;
        if (i != index + way && i >= 0 && i < sheet->count && strcmp(sheet->lines[i], line) == 0)
            return true;
    }
    return !has_symbol(layout, '#') || (layout->symbols[1] && (long)strlen(line) != layout->width);
}

static bool is_indented_alike(const char *a, const char *b)
{
    return strspn(a, " \t") == strspn(b, " \t");
}

static void add_row(const Sheet *sheet, Layout *layout, long index, const Row *row)
{
    layout->first = layout->rows == 0 ? index : layout->first;
    const char *first = sheet->lines[layout->first];
    layout->has_blanks |= row->has_gaps || !is_indented_alike(sheet->lines[index], first);
    layout->is_varied = layout->is_varied || strcmp(sheet->lines[index], first) != 0;
    layout->is_ragged |= layout->rows++ > 0 && row->width != layout->width;
    layout->even_rows += !layout->is_ragged;
    layout->width = MAX(layout->width, row->width);
    layout->cells += row->width;
    layout->last = index;
}

/* Sets the width to that of the first row with both symbols, for `frames_comment`. */
static void find_mixed_row(const Sheet *sheet, long from, Layout *layout)
{
    for (long i = from; i < sheet->count && !layout->is_mixed; i++) {
        Row row;
        layout->is_mixed = scan_own_row(layout, sheet->lines[i], &row) && row.symbols[1] &&
                           (layout->separator || !row.has_gaps);
        layout->width = layout->is_mixed ? row.width : 0;
    }
}

/* Where dead cells have a symbol, blanks are no cells, and so must be the same in every row. */
static bool is_aligned(const Sheet *sheet, const Layout *layout, long index, const Row *row)
{
    if (!layout->symbols[1] || (layout->separator && layout->separator != ' '))
        return true;
    return !row->has_gaps && is_indented_alike(sheet->lines[index], sheet->lines[layout->first]);
}

static void measure(const Sheet *sheet, long from, Layout *layout)
{
    find_mixed_row(sheet, from, layout);
    const Layout sample = *layout;
    layout->width = 0;
    long prose = -1; /* After a row. */
    for (long i = from; i < sheet->count && layout->damaged < 0; i++) {
        const char *line = sheet->lines[i];
        Sizes sizes = {0};
        Row row;
        if (frames_comment(sheet, i, &sample))
            continue;
        if (scan_own_row(layout, line, &row)) {
            add_row(sheet, layout, i, &row);
            layout->damaged = is_aligned(sheet, layout, i, &row) ? prose : i;
        } else if (is_damaged_row(layout, line)) {
            layout->damaged = layout->rows == 0 && sizes_add(&sizes, line) ? -1 : i;
        } else if (layout->rows > 0 && prose < 0 && *skip_blanks(line)) {
            bool is_note = is_comment(skip_blanks(line)) && !has_symbol(layout, '#');
            prose = is_note ? -1 : i;
        }
    }
}

/* A grid that is all 1s or all 0s is still one of those two symbols. */
static void complete_digits(Layout *layout)
{
    Symbol only = layout->symbols[1] ? 0 : layout->symbols[0];
    if ((only == '0' || only == '1') && !layout->has_blanks && !layout->is_varied)
        layout->symbols[1] = only == '0' ? '1' : '0';
}

/* Whether it is more than something that prose could have, such as a rule under a title. */
static bool is_convincing(const Layout *layout, long lines)
{
    const Symbol *symbols = layout->symbols;
    int liveliness = symbol_liveliness(symbols[0]);
    if (layout->rows == 0 || !symbols[0])
        return false;
    if (symbols[1])
        return layout->is_mixed ? layout->rows > 1 || lines == 1
                                : !layout->is_ragged && layout->width > 1 && layout->rows > 1 &&
                                      liveliness != symbol_liveliness(symbols[1]);
    /* "1 1" over "1 1" is a block of numbers, and "000" over "000" has no live cell. */
    if (!layout->separator && (symbols[0] == '0' || symbols[0] == '1'))
        return layout->has_blanks && layout->is_varied;
    bool is_filled = symbols[0] > 0x7F && strstr("⬛⚫⬜⚪○□", symbol_text(symbols[0]).text);
    return layout->separator != ' ' && (liveliness >= 0 || is_filled) &&
           (layout->rows > 1 || (liveliness > 0 && lines == 1 && layout->width > 1));
}

/* With no separator, "0,0" is not two symbols. */
static bool mistakes_numbers(const Layout *layout)
{
    return !layout->separator && (has_symbol(layout, '0') || has_symbol(layout, '1')) &&
           (has_symbol(layout, ',') || has_symbol(layout, ';'));
}

bool layout_find(const Sheet *sheet, long from, Layout *layout)
{
    static const char separators[] = {'\t', ';', ',', '|', ' ', '\0'};
    *layout = (Layout){.damaged = -1};
    for (int i = 0; i < COUNT(separators); i++) {
        Layout tried = {.separator = separators[i], .damaged = -1};
        choose_symbols(sheet, from, &tried);
        if (!tried.symbols[0] || mistakes_numbers(&tried))
            continue;
        measure(sheet, from, &tried);
        complete_digits(&tried);
        bool is_found = tried.damaged < 0 && is_convincing(&tried, sheet->count - from);
        bool is_spoilt =
            tried.damaged >= 0 && (tried.is_mixed || (!tried.symbols[1] && tried.rows > 1));
        if (is_found || (is_spoilt && layout->damaged < 0))
            *layout = tried;
        if (is_found)
            return true;
    }
    return false;
}
