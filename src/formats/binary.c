/* Grids of 0s and 1s, as tutorials print them: bare rows, rows with separators, or arrays. */
#include "base/text.h"
#include "formats/comments.h"
#include "formats/readers.h"

#include <string.h>

#define OPENERS "[({"
#define CLOSERS "])}"
#define PUNCTUATION OPENERS CLOSERS ",; \t\"'"

typedef struct {
    Pattern *pattern;
    Point next;
    uint64_t bits; /* Those of the 64 cells that `next` is among. */
    int depth;     /* Of brackets. */
    bool has_closed;
    bool has_bare_cells;  /* Outside any brackets. */
    bool uses_semicolons; /* Between cells. */
    bool uses_separators; /* Of any kind. */

    /* In the present row. */
    int numbers;
    bool has_long_number, awaits_value;
} Matrix;

/* Past the digit at `at`, and any ".0" or ".000e+00" that a program printed after it. */
static const char *skip_digit(const char *at)
{
    at++;
    if (*at == '.')
        at += 1 + strspn(at + 1, "0");
    if (skip_word(&at, "e+0"))
        at += strspn(at, "0");
    return at;
}

/* What follows the cells on a line of code: nothing, a comment or NumPy's type. */
static bool is_end(const char *at)
{
    return !*at || *at == '#' || skip_word(&at, "//") || skip_word(&at, "dtype=");
}

static bool is_grid(const char *at)
{
    for (at += strspn(at, PUNCTUATION); *at == '0' || *at == '1'; at += strspn(at, PUNCTUATION))
        at = skip_digit(at);
    return is_end(at);
}

/* Code may give an array a name first: "board = [[" or "np.array([". */
static const char *skip_name(const char *line)
{
    const char *opener = strpbrk(line, "[{");
    const char *naming = strpbrk(line, "=(:");
    if (is_grid(line) || !naming)
        return line;
    opener = opener && opener < naming ? strpbrk(naming, "[{") : opener;
    return opener && is_grid(opener) ? opener : line;
}

Sign binary_sign(const char *line)
{
    if (is_comment(line))
        return SIGN_NONE;
    line = skip_name(line);
    if (is_end(line) || !is_grid(line))
        return SIGN_NONE;
    const char *digit = strpbrk(line, "01");
    if (!digit)
        return strchr(OPENERS, *line) && !strpbrk(line, CLOSERS) ? SIGN_LIKELY : SIGN_NONE;
    return strpbrk(skip_digit(digit), "01") ? SIGN_LIKELY : SIGN_FAINT;
}

/* By its words if it has several, and otherwise by its characters. */
bool binary_resembles(const char *line)
{
    bool has_words = line[strcspn(line, PUNCTUATION)] != '\0';
    int cells = 0;
    int others = 0;
    for (line += strspn(line, PUNCTUATION); *line; line += strspn(line, PUNCTUATION)) {
        const char *end = line + (has_words ? strcspn(line, PUNCTUATION) : 1);
        ++*(strchr("01", *line) && skip_digit(line) >= end ? &cells : &others);
        line = end;
    }
    return cells > 1 && cells >= others;
}

static bool flush(Matrix *matrix, Error *error)
{
    uint64_t bits = matrix->bits;
    matrix->bits = 0;
    return pattern_add_bits(matrix->pattern, (Point){(matrix->next.x - 1) & -64, matrix->next.y}, 0,
                            bits, error);
}

static bool add_cell(Matrix *matrix, bool alive, Error *error)
{
    matrix->bits |= (uint64_t)alive << (matrix->next.x++ & 63);
    return (matrix->next.x & 63) != 0 || flush(matrix, error);
}

static bool end_row(Matrix *matrix, Error *error)
{
    matrix->uses_separators |= matrix->numbers > 1;
    if (matrix->uses_separators && matrix->has_long_number)
        return FAIL(error, "a grid of separate numbers may have only 0 and 1");
    bool flushed = flush(matrix, error);
    matrix->next = (Point){0, matrix->next.y + (matrix->next.x > 0)};
    matrix->numbers = 0;
    matrix->has_long_number = false;
    matrix->awaits_value = matrix->depth == 0;
    return flushed;
}

/* `previous` is the character before it. */
static bool read_character(Matrix *matrix, char character, char previous, Error *error)
{
    if (character == '0' || character == '1') {
        matrix->numbers += !is_digit(previous);
        matrix->has_long_number |= is_digit(previous);
        matrix->has_bare_cells |= matrix->depth == 0;
        matrix->awaits_value = false;
        return add_cell(matrix, character == '1', error);
    }
    /* In "0 1; 1 0" it ends a row, and in "0;1;0" it only separates. */
    if ((character == ';' && (matrix->depth > 0 || matrix->numbers > 1) &&
         !matrix->uses_semicolons) ||
        (character == ',' && matrix->has_long_number && matrix->depth > 0))
        return end_row(matrix, error);
    if (character == ',' || character == ';') {
        bool was_blank =
            matrix->awaits_value && !matrix->has_closed; /* A spreadsheet's empty cell. */
        matrix->uses_semicolons |= character == ';';
        matrix->awaits_value = matrix->depth == 0;
        return !was_blank || add_cell(matrix, false, error);
    }
    if (strchr(OPENERS, character)) {
        matrix->depth++;
        matrix->awaits_value = false;
    } else if (strchr(CLOSERS, character)) {
        matrix->depth -= matrix->depth > 0;
        matrix->has_closed = true;
        return end_row(matrix, error);
    }
    return strchr(PUNCTUATION, character) ||
           FAIL(error, "unexpected '%c' in a grid of 0s and 1s", character);
}

static bool read_line(Matrix *matrix, const char *line, Error *error)
{
    for (char previous = ' '; !is_end(line);
         line = is_digit(previous) ? skip_digit(line) : line + 1) {
        if (!read_character(matrix, *line, previous, error))
            return false;
        previous = *line;
    }
    /* Within an inner array, a row may go on to the next line. */
    return matrix->depth > 1 || end_row(matrix, error);
}

/* A line of numbers is a damaged row, and must not pass for prose. */
static bool is_meant_as_row(const Matrix *matrix, const char *line)
{
    size_t length = strspn(line, PUNCTUATION "0123456789.-");
    return matrix->depth > 0 || !line[length] || strcspn(line, "01") < length ||
           binary_resembles(line);
}

/* The line has been read, into the rows from `top` on. */
static void warn_of_doubts(const Matrix *matrix, const char *line, Position top, Draft *draft)
{
    if (!matrix->has_bare_cells)
        return;
    if (matrix->has_closed)
        draft_warn(draft, "numbers both in brackets and outside them are read as rows; if some "
                          "are a size, take them out");
    else if (top > 0 && matrix->next.y > top + 1)
        draft_warn(draft, "each semicolon is read as the end of a row, though it may part cells");
    if (strstr(line, "\t\t"))
        draft_warn(draft, "several tabs in a row are read as one; if they hold dead cells, fill "
                          "those with 0s");
}

bool binary_read(Input *input, Draft *draft, Error *error)
{
    if (!draft_begin_cells(draft, false, error))
        return false;
    Matrix matrix = {.pattern = draft->world.pattern, .awaits_value = true};
    char *line;
    for (bool is_first = true; input_next_line(input, &line, error); is_first = false) {
        if (!line && matrix.depth > 0)
            return FAIL(error, "the array is cut off before its closing bracket");
        if (!line)
            return matrix.next.y > 0 || FAIL(error, "there is no pattern here, only brackets");
        line = text_trim(line);
        if (is_comment(line))
            continue;
        if (*line == '#')
            return FAIL(error, "this row begins with '%s', where there should be a 0 or a 1",
                        phrase_of("%.*s", (int)MIN(strcspn(line, ",;\t"), 20), line).text);
        if (!is_first && !is_meant_as_row(&matrix, line))
            return read_only_prose(input, line, binary_sign, draft, error);
        Position top = matrix.next.y;
        if (!read_line(&matrix, top == 0 ? skip_name(line) : line, error))
            return false;
        warn_of_doubts(&matrix, line, top, draft);
    }
    return false;
}
