/* A grid drawn in any two symbols, with or without separators, perhaps under its size. */
#include "base/text.h"
#include "formats/comments.h"
#include "formats/layout.h"
#include "formats/live_symbol.h"
#include "formats/readers.h"

#include <string.h>

/* Plaintext and arrays of 0s and 1s have readers that forgive more, and say more of a fault. */
#define SYMBOLS_OF_OTHER_READERS ".OoXx*01"

typedef struct {
    Layout layout;
    Sizes sizes;
    Symbol alive;
    long wrap; /* The width of a grid whose rows are not its lines, or 0. */
} Drawing;

static bool is_among(Symbol symbol, const char *characters)
{
    return symbol < 0x80 && strchr(characters, (int)symbol);
}

static bool is_binary(const Layout *layout)
{
    return is_among(layout->symbols[0], "01") && is_among(layout->symbols[1], "01");
}

static bool size_fits(Sizes sizes, const Layout *layout)
{
    for (int i = 0; i < sizes.count; i++) {
        if (sizes.numbers[i] == layout->rows || sizes.numbers[i] == layout->width)
            return true;
    }
    return false;
}

/* Such as "100" twice, over rows that are three cells wide. */
static bool may_begin_with_size(const Sheet *sheet, const Layout *layout)
{
    if (!is_binary(layout) || layout->separator || layout->rows < 4 || layout->width < 2)
        return false;
    for (long i = layout->first; i <= layout->first + 1; i++) {
        const char *line = skip_blanks(sheet->lines[i]);
        if (*line != '1' || strchr(line + 1, '1'))
            return false;
    }
    return layout->width <= 4;
}

/* Where dead cells are blank, "11" is a row, but may also give the width or the height. */
static bool may_begin_with_eleven(const Sheet *sheet, const Layout *layout)
{
    Sizes sizes = {0};
    const char *line = sheet->lines[layout->first];
    if (layout->symbols[1] || layout->rows < 2 || *line != '1' || !sizes_add(&sizes, line))
        return false;
    return sizes.numbers[0] == layout->last - layout->first ||
           sizes.numbers[0] == (Wide)strlen(sheet->lines[layout->last]);
}

/* Such as "10", under rows that are all three cells wide. */
static bool may_end_with_count(const Sheet *sheet, const Layout *layout)
{
    return is_binary(layout) && layout->symbols[1] && layout->even_rows > 2 &&
           layout->even_rows == layout->rows - 1 &&
           sizes_add(&(Sizes){0}, sheet->lines[layout->last]);
}

/* Finds the grid under the numbers that begin on the line `top`. */
static bool find_under_sizes(const Sheet *sheet, long top, Drawing *drawing)
{
    Sizes sizes = {0};
    bool is_found = false;
    for (long from = top + 1; from <= sheet->count && sizes_add(&sizes, sheet->lines[from - 1]);
         from++) {
        Layout rest;
        if (!layout_find(sheet, from, &rest))
            continue;
        *drawing = (Drawing){rest, .sizes = sizes};
        is_found = true;
        /* A row of 1s would pass for more numbers. */
        bool is_first_row = rest.first == from && (!rest.symbols[1] || !rest.is_ragged);
        if (is_first_row || (size_fits(sizes, &rest) && !rest.is_ragged))
            break;
    }
    return is_found;
}

/* Over a grid of nothing but 1s, "11" makes no grid of two symbols, but is still a row. */
static bool is_row_of_solid(const Layout *layout, const char *line)
{
    return is_binary(layout) && layout->symbols[1] && !layout->is_mixed &&
           layout_is_row(layout, line);
}

/* Numbers at the top are its size, unless they are as good a row as any: "10" can be either. */
static bool find_drawing(const Sheet *sheet, Drawing *drawing, Draft *draft)
{
    Layout whole;
    bool is_whole = layout_find(sheet, 0, &whole);
    long top = 0;
    while (top < sheet->count && !sizes_add(&(Sizes){0}, sheet->lines[top]) &&
           !(is_whole && top == whole.first) && !looks_like_cells(sheet->lines[top]))
        top++;
    bool is_in_whole = is_whole && whole.first <= top;
    bool is_found = (!is_in_whole || whole.is_ragged) && find_under_sizes(sheet, top, drawing);
    const Layout *rest = &drawing->layout;
    bool may_be_row = is_whole ? is_in_whole && is_binary(&whole)
                               : is_found && is_row_of_solid(rest, sheet->lines[top]);
    if (is_found && (!may_be_row || size_fits(drawing->sizes, rest)))
        return true;
    if ((is_found && !rest->is_ragged && rest->rows > 1) ||
        (is_whole && may_begin_with_eleven(sheet, &whole)))
        draft_warn(draft, "its first line is read as a short row; if it is a size, take it out");
    else if (is_whole && may_begin_with_size(sheet, &whole))
        draft_warn(draft,
                   "its first two lines are read as rows; if they are its size, take them out");
    *drawing = (Drawing){.layout = whole};
    return is_whole;
}

/* A blank line is an empty row, except among numbers or fields, and where one follows each row. */
static bool counts_blank_lines(const Sheet *sheet, const Layout *layout)
{
    bool has_numbers = is_binary(layout) && (layout->symbols[1] || layout->separator);
    if (has_numbers || (layout->separator && layout->separator != ' '))
        return false;
    bool alternates = layout->symbols[1] && !layout->is_ragged && layout->rows > 2 &&
                      layout->last - layout->first == 2 * (layout->rows - 1);
    for (long i = layout->first + 1; alternates && i < layout->last; i += 2)
        alternates = !*skip_blanks(sheet->lines[i]);
    return !alternates;
}

/* Among blanks, cells may have been drawn two columns wide, or a column apart. */
typedef struct {
    long counts[2]; /* In the even columns and the odd ones. */
    long unpaired;
} Columns;

static bool add_row(const Drawing *drawing, const char *line, Point *next, Columns *columns,
                    Draft *draft, Error *error)
{
    const Layout *layout = &drawing->layout;
    bool skips_blanks = !layout->separator && layout->symbols[1];
    Symbols symbols = {line, .separator = layout->separator};
    uint64_t bits = 0;
    int used = 0;
    for (bool has_more = true; has_more;) {
        Symbol symbol;
        has_more = symbols_next(&symbols, &symbol);
        if (has_more && (symbol || !skips_blanks))
            bits |= (uint64_t)(symbol == drawing->alive) << used++;
        bool wraps = drawing->wrap > 0 && next->x + used == drawing->wrap;
        if (has_more && used < 64 && !wraps)
            continue;
        if (!pattern_add_bits(draft->world.pattern, *next, 0, bits, error))
            return false;
        const uint64_t even = UINT64_C(0x5555555555555555);
        columns->counts[0] += __builtin_popcountll(bits & even);
        columns->counts[1] += __builtin_popcountll(bits & ~even);
        columns->unpaired += __builtin_popcountll((bits ^ bits >> 1) & even);
        *next = wraps || (!has_more && !drawing->wrap) ? (Point){0, next->y + 1}
                                                       : (Point){next->x + used, next->y};
        bits = 0;
        used = 0;
    }
    return true;
}

static bool has_other_reader(const Layout *layout)
{
    return is_among(layout->symbols[0], SYMBOLS_OF_OTHER_READERS) &&
           is_among(layout->symbols[1], SYMBOLS_OF_OTHER_READERS);
}

static void warn_of_doubts(const Drawing *drawing, Columns columns, long gaps, Draft *draft)
{
    const Layout *layout = &drawing->layout;
    bool is_doubled = !columns.unpaired && layout->width > 4 && layout->rows > 2 &&
                      !(layout->symbols[1] && has_other_reader(layout));
    bool is_spaced = !layout->symbols[1] && layout->width > 1 &&
                     MIN(columns.counts[0], columns.counts[1]) == 0 &&
                     MAX(columns.counts[0], columns.counts[1]) > 4;
    if (!layout->separator && (is_doubled || is_spaced))
        draft_warn(draft, "each column is read as a cell, though two may be meant for one");
    if (is_binary(layout) && columns.counts[0] + columns.counts[1] == 0)
        draft_warn(draft, "it is read as a grid of 0s, with no live cells");
    if (gaps > 0 && gaps < layout->rows - 1)
        draft_warn(draft, "blank lines part its rows, which are read as one pattern, not several");
    const Wide *sizes = drawing->sizes.numbers;
    for (int i = 0; i < 2 && drawing->sizes.count == 2 && !drawing->wrap; i++) {
        if (sizes[i] == layout->width && sizes[1 - i] > layout->rows && layout->symbols[1])
            draft_warn(draft, "it has fewer rows than its size says");
        if (sizes[i] == layout->width && sizes[1 - i] < layout->rows &&
            (layout->is_ragged || (is_binary(layout) && sizes[1 - i] == layout->rows - 1)))
            draft_warn(draft, "it has more rows than its size says");
    }
}

static bool has_several_bits(const char *line)
{
    const char *first = strpbrk(line, "01");
    return first && strpbrk(first + 1, "01");
}

static bool note_other_lines(const Layout *layout, Sheet *sheet, Draft *draft, Error *error)
{
    for (long i = 0; i < sheet->count; i++) {
        const char *line = sheet->lines[i];
        if (i >= layout->first && i <= layout->last && layout_is_row(layout, line))
            continue;
        bool is_above = i == layout->first - 1;
        bool is_below = i == layout->last + 1;
        if ((is_above && !is_comment(skip_blanks(line)) && layout_ends_with_row(layout, line)) ||
            (is_below && layout_begins_with_row(layout, line)))
            leave_out_cells(draft, i + 1);
        bool may_be_numbers = (is_above || is_below) && is_binary(layout) && has_several_bits(line);
        if (!sheet_note_line(sheet, i, may_be_numbers, draft, error))
            return false;
    }
    return true;
}

static bool add_cells(const Drawing *drawing, Sheet *sheet, Draft *draft, Error *error)
{
    const Layout *layout = &drawing->layout;
    bool has_blank_rows = counts_blank_lines(sheet, layout) && !drawing->wrap;
    if (!note_other_lines(layout, sheet, draft, error))
        return false;
    Point next = {0};
    Columns columns = {0};
    long gaps = 0;
    bool is_added = draft_begin_cells(draft, false, error);
    for (long i = layout->first; is_added && i <= layout->last; i++) {
        const char *line = sheet->lines[sheet->fault = i];
        if (layout_is_row(layout, line))
            is_added = add_row(drawing, line, &next, &columns, draft, error);
        else if (!*skip_blanks(line) && has_blank_rows)
            next.y++;
        else
            gaps += !*skip_blanks(line);
    }
    warn_of_doubts(drawing, columns, gaps, draft);
    if (may_end_with_count(sheet, layout))
        draft_warn(draft, "its last line is read as a row; if it is a count, take it out");
    return is_added;
}

SheetOutcome symbols_read(Sheet *sheet, Draft *draft, Error *error)
{
    Drawing drawing = {0};
    const Layout *layout = &drawing.layout;
    bool is_found = find_drawing(sheet, &drawing, draft);
    SymbolText first = symbol_text(layout->symbols[0]);
    SymbolText second = symbol_text(layout->symbols[1] ? layout->symbols[1] : ' ');
    if (!is_found && (layout->damaged < 0 || has_other_reader(layout)))
        return SHEET_PASSED;
    if (!is_found)
        return sheet_fail(sheet, layout->damaged, error,
                          "this line does not fit the grid of '%s' and '%s' beside it", first.text,
                          second.text);

    drawing.alive = live_symbol_of(sheet, layout, draft);
    if (!drawing.alive)
        return sheet_fail(sheet, layout->first, error,
                          "either '%s' or '%s' may be the live cells: change the dead ones to dots",
                          first.text, second.text);
    const Wide *sizes = drawing.sizes.numbers;
    Wide height = sizes[drawing.sizes.count > 1];
    if (drawing.sizes.count > 0 && layout->symbols[1] && MIN(sizes[0], height) > 1 &&
        MAX(sizes[0], height) <= layout->cells && sizes[0] * height == layout->cells &&
        layout->rows != sizes[0] && layout->rows != height) {
        if (sizes[0] != height)
            return sheet_fail(
                sheet, layout->first, error,
                "the rows may be %ld or %ld cells long: put each on a line of its own",
                (long)sizes[0], (long)height);
        drawing.wrap = (long)height;
    }
    return sheet_outcome(add_cells(&drawing, sheet, draft, error));
}
