/* Portable bitmaps: "P1" or "P4", a width and a height, and then a digit or a bit for each cell. */
#include "base/text.h"
#include "formats/images.h"
#include "formats/sheet.h"

#include <string.h>

#define BAD_SIZE "the bitmap should begin with its width and height"
#define CUT_OFF "the bitmap is cut off before its last row"

typedef struct {
    Wide size[2];
    int sizes;
    Point next;
} Bitmap;

static bool read_plain_line(Bitmap *bitmap, const char *line, Pattern *pattern, Error *error)
{
    for (line = skip_blanks(line); *line && *line != '#'; line = skip_blanks(line)) {
        if (bitmap->sizes < 2) {
            if (!scan_natural(&line, &bitmap->size[bitmap->sizes++]) || bitmap->size[0] == 0)
                return FAIL(error, BAD_SIZE);
            continue;
        }
        if (*line != '0' && *line != '1')
            return FAIL(error, "a bitmap may have only 0 and 1");
        if (bitmap->next.y == bitmap->size[1])
            return FAIL(error, "the bitmap has more cells than its size says");
        if (*line++ == '1' && !pattern_add_bits(pattern, bitmap->next, 0, 1, error))
            return false;
        if (++bitmap->next.x == bitmap->size[0])
            bitmap->next = (Point){0, bitmap->next.y + 1};
    }
    return true;
}

SheetOutcome pbm_read(Sheet *sheet, Draft *draft, Error *error)
{
    long first = 0;
    while (first < sheet->count && !*skip_blanks(sheet->lines[first]))
        first++;
    const char *line = first < sheet->count ? skip_blanks(sheet->lines[first]) : "";
    if (!skip_word(&line, "P1") || !strchr(" \t#", *line) || is_letter(*skip_blanks(line)))
        return SHEET_PASSED;
    Bitmap bitmap = {0};
    bool is_read = draft_begin_cells(draft, false, error);
    for (long i = first; is_read && i < sheet->count; i++) {
        sheet->fault = i;
        is_read = read_plain_line(&bitmap, i == first ? line : sheet->lines[i],
                                  draft->world.pattern, error);
    }
    draft->has_left_out_text = true;
    return sheet_outcome(is_read && ((bitmap.sizes == 2 && bitmap.next.y == bitmap.size[1]) ||
                                     FAIL(error, CUT_OFF)));
}

static bool scan_side(const char **cursor, Wide *side)
{
    for (*cursor += strspn(*cursor, " \t\r\n"); **cursor == '#';
         *cursor += strspn(*cursor, " \t\r\n"))
        *cursor += strcspn(*cursor, "\r\n");
    return scan_natural(cursor, side) && *side > 0 && *side <= INT32_MAX;
}

bool pbm_read_raw(const char *bytes, size_t length, Draft *draft, Error *error)
{
    const char *at = bytes + strlen("P4");
    Wide width;
    Wide height;
    if (!scan_side(&at, &width) || !scan_side(&at, &height) || !*at++)
        return FAIL(error, BAD_SIZE);
    Wide pitch = (width + 7) / 8;
    if (pitch * height > bytes + length - at)
        return FAIL(error, CUT_OFF);
    bool is_added = draft_begin_cells(draft, false, error);
    for (Position y = 0; is_added && y < height; y++, at += (size_t)pitch) {
        for (Position left = 0; is_added && left < width; left += 64) {
            uint64_t bits = 0;
            for (int x = 0; x < MIN(64, width - left); x++)
                bits |= (uint64_t)((uint8_t)at[(size_t)(left + x) / 8] >> (7 - x % 8) & 1) << x;
            is_added = pattern_add_bits(draft->world.pattern, (Point){left, y}, 0, bits, error);
        }
    }
    return is_added;
}
