/* A text with no header, held whole: what its lines mean shows only when all have been seen. */
#pragma once

#include "formats/draft.h"

#define MOST_SHEET_BYTES (32 * MEGABYTE)
enum { MOST_HEADING_LINES = 100 };

typedef struct {
    char **lines;
    long count;
    long fault; /* The index of the line at which a reader failed. */
} Sheet;

/* A reader that passes has added no cells, so that another may try. */
typedef enum { SHEET_PASSED, SHEET_READ, SHEET_FAILED } SheetOutcome;
typedef SheetOutcome SheetReader(Sheet *sheet, Draft *draft, Error *error);

SheetReader json_read, netpbm_read_plain, coordinates_read, symbols_read;

/* Such as "10", "10 12" or "40x40". */
enum { MOST_SIZES = 3 };
typedef struct {
    int count;
    Wide numbers[MOST_SIZES];
} Sizes;

/* Adds the line's numbers, if it has nothing else and there is room for them. */
bool sizes_add(Sizes *sizes, const char *line);

/* For a line that holds no cells: it is a comment, a rule, or text that is left out. Beside a line
 * of numbers, one with a number in it may be a damaged one. */
bool sheet_note_line(Sheet *sheet, long index, bool is_beside_numbers, Draft *draft, Error *error);

/* Blames that line. */
SheetOutcome sheet_fail(Sheet *sheet, long index, Error *error, const char *format, ...)
    PRINTF_LIKE(4, 5);

static inline SheetOutcome sheet_outcome(bool is_read)
{
    return is_read ? SHEET_READ : SHEET_FAILED;
}
