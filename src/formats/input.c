#include "formats/input.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_BYTES = 64 * 1024 };
#define MAX_LINE_BYTES (256 * MEGABYTE)

struct Input {
    const char *name;
    FILE *file; /* NULL once there is no more to fetch. */
    long line_number;

    /* The bytes from `start` to `end` are still to be given out, and a NUL follows them. */
    char *buffer;
    size_t capacity, start, end;
    bool after_return; /* The last line ended in CR, so an LF now belongs to it. */
};

Input *input_from_text(const char *text, const char *name, Error *error)
{
    Input *input = allocate(sizeof *input, error);
    if (!input)
        return NULL;
    input->name = name;
    input->end = strlen(text);
    input->buffer = reserve(NULL, &input->capacity, input->end + 1, 1, error);
    if (!input->buffer) {
        free(input);
        return NULL;
    }
    memcpy(input->buffer, text, input->end + 1);
    return input;
}

Input *input_open(const char *path, Error *error)
{
    bool standard = strcmp(path, "-") == 0;
    Input *input = input_from_text("", standard ? "standard input" : path, error);
    if (!input)
        return NULL;
    input->file = standard ? stdin : fopen(path, "rb");
    if (input->file)
        return input;
    error_set(error, "%s: %s", path, strerror(errno));
    input_close(input);
    return NULL;
}

static void close_file(Input *input)
{
    if (input->file && input->file != stdin)
        fclose(input->file);
    input->file = NULL;
}

void input_close(Input *input)
{
    if (!input)
        return;
    close_file(input);
    free(input->buffer);
    free(input);
}

/* Moves what is left to the front of the buffer, and adds a chunk of the file. */
static bool fetch_more(Input *input, Error *error)
{
    input->end -= input->start;
    if (input->start > 0)
        memmove(input->buffer, input->buffer + input->start, input->end + 1);
    input->start = 0;
    if (input->end > MAX_LINE_BYTES)
        return FAIL(error, "a line is longer than %zu MB", MAX_LINE_BYTES / MEGABYTE);

    char *buffer = reserve(input->buffer, &input->capacity, input->end + CHUNK_BYTES + 1, 1, error);
    if (!buffer)
        return false;
    input->buffer = buffer;
    size_t fetched = fread(buffer + input->end, 1, CHUNK_BYTES, input->file);
    input->end += fetched;
    buffer[input->end] = '\0';
    if (ferror(input->file))
        return FAIL(error, "%s", strerror(errno));
    if (fetched < CHUNK_BYTES)
        close_file(input);
    return true;
}

/* Makes sure that the buffer holds a whole line, and gives its length. */
static bool measure_line(Input *input, size_t *length, Error *error)
{
    for (*length = 0;;) {
        if (input->after_return && input->start < input->end) {
            input->start += input->buffer[input->start] == '\n';
            input->after_return = false;
        }
        *length += strcspn(input->buffer + input->start + *length, "\r\n");
        if (input->start + *length < input->end || !input->file)
            return true;
        if (!fetch_more(input, error))
            return false;
    }
}

bool input_next_line(Input *input, char **line, Error *error)
{
    size_t length;
    *line = NULL;
    if (!measure_line(input, &length, error))
        return false;
    if (input->start == input->end)
        return true;

    input->line_number++;
    char *text = input->buffer + input->start;
    input->start += length;
    if (input->start < input->end) {
        if (text[length] == '\0')
            return FAIL(error, "this is not a plain text file");
        input->after_return = text[length] == '\r';
        input->start++;
        text[length] = '\0';
    }

    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    bool marked = input->line_number == 1 && strncmp(text, byte_order_mark, 3) == 0;
    *line = marked ? text + 3 : text;
    return true;
}

const char *input_name(const Input *input)
{
    return input->name;
}

long input_line_number(const Input *input)
{
    return input->line_number;
}
