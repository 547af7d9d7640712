#include "formats/unheaded.h"

#include "formats/images.h"
#include "formats/printed_table.h"

#include <stdlib.h>
#include <string.h>

static SheetOutcome read_image(Input *input, ImageReader *read, Draft *draft, Error *error)
{
    char *bytes = NULL;
    size_t length = 0;
    size_t capacity = 0;
    bool is_read = true;
    for (size_t added = 1; is_read && added > 0; length += added) {
        char *room = reserve(bytes, &capacity, length + SOURCE_CHUNK + 1, 1, error);
        bytes = room ? room : bytes;
        added = 0;
        is_read =
            room && source_read(input->source, bytes + length, &added, error) &&
            (length <= MOST_IMAGE_BYTES ||
             FAIL(error, "a picture's file can be at most %zu MB", MOST_IMAGE_BYTES / MEGABYTE));
    }
    if (is_read) {
        bytes[length] = '\0';
        is_read = read(bytes, length, draft, error);
    }
    free(bytes);
    draft->has_left_out_text = true;
    return sheet_outcome(is_read);
}

static bool begins_with(const Opening *opening, const char *mark)
{
    return strncmp(opening->text, mark, strlen(mark)) == 0;
}

SheetOutcome unheaded_read_image(Input *input, Draft *draft, Error *error)
{
    static const char *const others[][2] = {
        {"\xFF\xD8\xFF", "JPEG"}, {"GIF8", "GIF"}, {"P7\nWIDTH", "PAM"}, {"/* XPM */", "XPM"}};
    Opening opening = source_opening(input->source);
    if (begins_with(&opening, "\x89PNG"))
        return read_image(input, png_read_cells, draft, error);
    if (netpbm_is_raw(opening.text))
        return read_image(input, netpbm_read_raw, draft, error);
    for (int i = 0; i < COUNT(others); i++) {
        if (begins_with(&opening, others[i][0]))
            return sheet_outcome(FAIL(error, "this %s must first be saved as a PNG", others[i][1]));
    }
    return SHEET_PASSED;
}

/* -1 if the text is too long, or cannot be read: the reader that comes next will say why. */
static long count_lines(Input *input)
{
    const char *line;
    size_t ahead = 0;
    for (long count = 0;
         ahead <= MOST_SHEET_BYTES && input_peek_line(input, &ahead, &line, &(Error){""});
         count++) {
        if (!line)
            return count;
    }
    return -1;
}

SheetOutcome unheaded_read_text(Input *input, Draft *draft, Error *error)
{
    static SheetReader *const readers[] = {json_read, netpbm_read_plain, coordinates_read,
                                           symbols_read};
    Sheet sheet = {.count = count_lines(input)};
    if (sheet.count <= 0)
        return SHEET_PASSED;
    sheet.lines = allocate((size_t)sheet.count * sizeof(char *), error);
    if (!sheet.lines)
        return SHEET_FAILED;
    /* All of the text is in the input now, so its lines stay where they are. */
    size_t ahead = 0;
    for (long i = 0; i < sheet.count; i++)
        input_peek_line(input, &ahead, (const char **)&sheet.lines[i], error);

    printed_table_strip(&sheet);

    SheetOutcome outcome = SHEET_PASSED;
    for (int i = 0; i < COUNT(readers) && outcome == SHEET_PASSED; i++)
        outcome = readers[i](&sheet, draft, error);
    if (outcome != SHEET_PASSED)
        input->line_number = sheet.fault + 1;
    free((void *)sheet.lines);
    return outcome;
}
