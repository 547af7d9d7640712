/* A list of the live cells' places: "3 4" or "3,4" to a line, or any number of "(3, 4)". */
#include "base/text.h"
#include "formats/comments.h"
#include "formats/readers.h"
#include "formats/sheet.h"
#include "formats/symbol.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define OPENERS "([{"
#define CLOSERS ")]}"
#define SEPARATORS " \t,;"

typedef struct {
    Point *places;
    size_t count, capacity;
    long first, last; /* The lines that have places. */
    Sizes sizes;      /* The numbers that come before them. */
    int depth;        /* Of the brackets that are still open. */
    bool has_brackets, has_heading, has_rows_first;
    bool is_headed_ij; /* Programs differ on which of those is the row. */
    bool has_states;   /* In a third column. */
} List;

/* A program may have printed it as 3.0, 1e+06 or 1.2000e+01. */
static bool scan_number(const char **cursor, Position *value)
{
    const char *start = *cursor;
    if ((*start == '0' && is_digit(start[1])) || !scan_integer(cursor, value))
        return false;
    const char *rest = *cursor;
    bool goes_on = (skip_word(&rest, ".") || skip_word(&rest, "e+")) && is_digit(*rest);
    if (!goes_on)
        return true;
    char *end;
    double real = strtod(start, &end);
    *cursor = end;
    bool is_whole = fabs(real) < 1e15 && real == floor(real);
    *value = is_whole ? (Position)real : 0;
    return is_whole;
}

/* A spreadsheet may have put it in quotes. */
static bool scan_coordinate(const char **cursor, Position *value)
{
    bool is_quoted = skip_word(cursor, "\"");
    return scan_number(cursor, value) && (!is_quoted || skip_word(cursor, "\""));
}

static bool scan_pair(const char **cursor, Point *place)
{
    if (!scan_coordinate(cursor, &place->x) || !strchr(SEPARATORS, **cursor))
        return false;
    *cursor += strspn(*cursor, SEPARATORS);
    bool is_pair = scan_coordinate(cursor, &place->y);
    *cursor += strspn(*cursor, SEPARATORS);
    return is_pair;
}

static bool is_end(const char *at)
{
    return !*at || *at == '#' || skip_word(&at, "//");
}

static bool add_place(List *list, Point place)
{
    Point *places =
        reserve(list->places, &list->capacity, list->count + 1, sizeof place, &(Error){""});
    if (!places)
        return false;
    list->places = places;
    places[list->count++] = place;
    return true;
}

/* Code may give the list a name first: "cells = [(0, 1)," */
static bool add_bracketed(List *list, const char *line)
{
    const char *naming = strpbrk(line, "=:");
    const char *at = is_letter(*line) && naming ? skip_blanks(naming + 1) : line;
    if (!*at || !strchr(OPENERS CLOSERS, *at))
        return false;
    for (; !is_end(at); at += strspn(at, SEPARATORS)) {
        bool opens = strchr(OPENERS, *at);
        if (!opens && !strchr(CLOSERS, *at))
            return false;
        list->depth += opens ? 1 : -1;
        at = skip_blanks(at + 1);
        Point place;
        if (opens && *at && !strchr(OPENERS CLOSERS, *at) &&
            !(scan_pair(&at, &place) && *at && strchr(CLOSERS, *at) && add_place(list, place)))
            return false;
    }
    list->has_brackets = true;
    return true;
}

/* Pairs may share a line if each is held together by its comma: "1,0 2,1". */
static bool add_pairs(List *list, const char *at)
{
    for (; !is_end(at); at += strspn(at, " \t;")) {
        Point place;
        if (!scan_coordinate(&at, &place.x) || !skip_word(&at, ","))
            return false;
        at = skip_blanks(at);
        if (!scan_coordinate(&at, &place.y) || !strchr(" \t;", *at) || !add_place(list, place))
            return false;
    }
    return true;
}

static bool add_with_state(List *list, Point place, const char *field)
{
    Symbols symbols = {field, .separator = ' '};
    Symbol state;
    return symbols_next(&symbols, &state) && is_end(skip_blanks(symbols.rest)) &&
           (state == '0' || (state == '1' && add_place(list, place)));
}

static bool add_line(List *list, const char *line)
{
    const char *at = line;
    Point place;
    if (scan_pair(&at, &place) && (list->has_states || is_end(at)))
        return is_end(at) && !(list->has_states && strchr(",;", at[-1]))
                   ? add_place(list, place)
                   : add_with_state(list, place, at);
    size_t count = list->count;
    int depth = list->depth;
    if (strchr(line, ',') && is_digit(line[*line == '-']) ? add_pairs(list, line)
                                                          : add_bracketed(list, line))
        return true;
    list->count = count;
    list->depth = depth;
    return false;
}

static bool names_state(const char *word)
{
    return has_part(word, "live") || same_name(word, "state") || same_name(word, "value");
}

/* As in "row_index" or "pos y". */
static bool qualifies_name(const char *word)
{
    static const char *const words[] = {"index",      "idx",  "pos", "position", "coord",
                                        "coordinate", "cell", "num", "number"};
    for (int i = 0; i < COUNT(words); i++) {
        if (same_name(word, words[i]))
            return true;
    }
    return false;
}

/* Names for the columns, perhaps at the end of a sentence. */
static void note_heading(List *list, const char *line)
{
    static const char *const names[][2] = {{"x", "y"},       {"column", "row"}, {"col", "row"},
                                           {"cols", "rows"}, {"c", "r"},        {"column", "line"},
                                           {"col", "line"},  {"i", "j"}};
    Phrase words[2] = {{""}, {""}};
    bool has_states = false;
    for (size_t length; *line; line += MAX(length, 1)) {
        for (length = 0; is_letter(line[length]);)
            length++;
        if (length == 0)
            continue;
        Phrase word = phrase_of("%.*s", (int)MIN(length, 20), line);
        has_states = names_state(word.text);
        if (!has_states && !qualifies_name(word.text)) {
            words[0] = words[1];
            words[1] = word;
        }
    }
    for (int i = 0; i < 2 * COUNT(names); i++) {
        if (same_name(words[0].text, names[i / 2][i % 2]) &&
            same_name(words[1].text, names[i / 2][1 - i % 2])) {
            list->has_heading = true;
            list->has_rows_first = i % 2;
            list->is_headed_ij = *names[i / 2][0] == 'i';
            list->has_states = has_states;
        }
    }
}

/* Gives the first line that is neither part of the list nor text around it, or else -1. */
static long gather(List *list, const Sheet *sheet)
{
    long stray = -1;
    for (long i = 0; i < sheet->count; i++) {
        const char *line = skip_blanks(sheet->lines[i]);
        size_t before = list->count;
        if (list->count == 0 && i < MOST_HEADING_LINES)
            note_heading(list, line);
        /* In Xlife's format, #R moves the cells that follow it. */
        if (!*line || (is_comment(line) && !(before > 0 && strncmp(line, "#R ", 3) == 0)))
            continue;
        if (add_line(list, line)) {
            if (stray >= 0 && list->count > before)
                return stray;
            list->first = before == 0 && !(list->has_states && list->last > 0) ? i : list->first;
            list->last = list->count > before || list->has_states ? i : list->last;
        } else if (list->count <= 1 && sizes_add(&list->sizes, line)) {
            list->count = 0; /* A pair before a count was a size. */
        } else if (looks_like_cells(line) || is_comment(line)) {
            return i;
        } else if (list->count > 0 && stray < 0) {
            stray = i;
        }
    }
    return -1;
}

/* The least and the greatest of each coordinate. */
static void find_range(const Point *places, size_t count, Point *least, Point *most)
{
    *least = *most = places[0];
    for (size_t i = 1; i < count; i++) {
        *least = (Point){MIN(least->x, places[i].x), MIN(least->y, places[i].y)};
        *most = (Point){MAX(most->x, places[i].x), MAX(most->y, places[i].y)};
    }
}

static bool are_bits(const Point *places, size_t count)
{
    Point least;
    Point most;
    find_range(places, count, &least, &most);
    return MIN(least.x, least.y) >= 0 && MAX(most.x, most.y) <= 1;
}

/* Of places that are bits. */
static bool has_repeats(const Point *places, size_t count)
{
    unsigned seen = 0;
    for (size_t i = 0; i < count; i++)
        seen |= 1U << (int)(2 * places[i].x + places[i].y);
    return (size_t)__builtin_popcount(seen) < count;
}

/* Whether its lines, but for a first that may be a size, draw with 1s among blanks. */
static bool is_drawn_in_ones(const List *list, const Sheet *sheet)
{
    for (long i = list->first + (list->last > list->first + 1); i <= list->last; i++) {
        if (sheet->lines[i][strspn(sheet->lines[i], "1 ")])
            return false;
    }
    return !list->has_heading && !list->has_brackets;
}

static bool is_counted(const List *list)
{
    for (int i = 0; i < list->sizes.count; i++) {
        if (list->sizes.numbers[i] == (Wide)list->count)
            return true;
    }
    return false;
}

static bool may_begin_with_size(const List *list)
{
    Point size = list->places[0];
    Point least;
    Point most;
    find_range(list->places + 1, list->count - 1, &least, &most);
    return MIN(least.x, least.y) >= 0 &&
           ((size.x >= most.x && size.y >= most.y) || (size.x > most.y && size.y > most.x));
}

static bool may_end_with_mark(const List *list)
{
    Point mark = list->places[list->count - 1];
    Point least;
    Point most;
    find_range(list->places, list->count - 1, &least, &most);
    return mark.x == -1 && mark.y == -1 && MIN(least.x, least.y) >= 0;
}

static bool add_cells(const List *list, Sheet *sheet, Draft *draft, Error *error)
{
    for (long i = 0; i < sheet->count; i++) {
        bool is_listed = i >= list->first && i <= list->last;
        if ((!is_listed || is_comment(skip_blanks(sheet->lines[i]))) &&
            !sheet_note_line(sheet, i, i == list->first - 1 || i == list->last + 1, draft, error))
            return false;
    }
    if (list->sizes.count == 1 && list->sizes.numbers[0] > (Wide)list->count)
        draft_warn(draft,
                   "the first number is taken for a size; if it is a count, cells are missing");
    if (list->is_headed_ij)
        draft_warn(draft, "i is read as x, though it may be the row: if so, call it 'row', and "
                          "j 'col'");
    draft->has_position = true;
    bool is_added = draft_begin_cells(draft, true, error);
    for (size_t i = 0; is_added && i < list->count; i++) {
        Point place = list->places[i];
        place = list->has_rows_first ? (Point){place.y, place.x} : place;
        is_added = pattern_add_bits(draft->world.pattern, place, 0, 1, error);
    }
    return is_added;
}

static SheetOutcome read_list(List *list, Sheet *sheet, Draft *draft, Error *error)
{
    if (sheet->count > 0 && strncmp(sheet->lines[0], "%%MatrixMarket", 14) == 0)
        return sheet_fail(sheet, 0, error,
                          "a Matrix Market file must first be saved as a grid or a list of cells");
    long stray = gather(list, sheet);
    size_t count = list->count;
    if (list->has_heading && sheet->count == 1 && count == 0)
        return sheet_fail(sheet, 0, error, "the list has a heading, but no cells");
    if (count < (list->has_brackets || list->has_heading ? 1 : 2))
        return SHEET_PASSED;
    if (are_bits(list->places, count) && !list->has_heading) {
        if (stray < 0 && count > 2 && !has_repeats(list->places, count))
            draft_warn(draft, "it is read as a grid two cells wide; if it is a list of "
                              "coordinates, put a line 'x y' above it");
        return SHEET_PASSED;
    }
    bool is_sized_grid = count > 1 && are_bits(list->places + 1, count - 1) &&
                         has_repeats(list->places + 1, count - 1);
    if (is_sized_grid || is_drawn_in_ones(list, sheet) || (stray >= 0 && count < 3))
        return SHEET_PASSED;
    if (stray >= 0)
        return sheet_fail(sheet, stray, error,
                          "a line of this list should be two whole numbers, as in '-5 3'");
    if (list->depth > 0)
        return sheet_fail(sheet, list->last, error,
                          "the list is cut off before its closing bracket");
    bool is_plain = list->has_brackets || list->has_heading || is_counted(list);
    if (!is_plain && may_begin_with_size(list))
        return sheet_fail(sheet, list->first, error,
                          "this pair may be the grid's size or a cell: take it out if it is a "
                          "size, or put a line 'x y' above it if it is a cell");
    if (!is_plain && may_end_with_mark(list))
        return sheet_fail(sheet, list->last, error,
                          "this pair may mark the end or be a cell: take it out if it is a mark, "
                          "or put a line 'x y' above the list if it is a cell");
    return sheet_outcome(add_cells(list, sheet, draft, error));
}

SheetOutcome coordinates_read(Sheet *sheet, Draft *draft, Error *error)
{
    List list = {0};
    SheetOutcome outcome = read_list(&list, sheet, draft, error);
    free(list.places);
    return outcome;
}
