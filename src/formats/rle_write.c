#include "formats/rle.h"

#include <stdlib.h>
#include <string.h>

enum { LINE_LENGTH = 70 };

/* Takes runs of live cells in reading order, and joins those that touch. */
typedef struct {
    Output *output;
    Position left;    /* Where every row starts. */
    Point written;    /* The first cell not yet written. */
    Position waiting; /* Live cells from there, held back in case more follow. */
    char line[LINE_LENGTH + 1];
    size_t line_length;
} Encoder;

static void end_line(Encoder *encoder)
{
    encoder->line[encoder->line_length++] = '\n';
    output_write(encoder->output, encoder->line, encoder->line_length);
    encoder->line_length = 0;
}

static void put_run(Encoder *encoder, Position count, char letter)
{
    if (count == 0)
        return;
    Digits digits;
    size_t length = count > 1;
    if (count < 10) {
        digits.text[0] = (char)('0' + count);
    } else {
        digits = wide_digits(count);
        length = strlen(digits.text);
    }
    if (encoder->line_length + length + 1 > LINE_LENGTH)
        end_line(encoder);
    for (size_t i = 0; i < length; i++)
        encoder->line[encoder->line_length++] = digits.text[i];
    encoder->line[encoder->line_length++] = letter;
}

static void add_live_run(Encoder *encoder, Point start, int length)
{
    Point end = {encoder->written.x + encoder->waiting, encoder->written.y};
    if (start.y != end.y || start.x != end.x) {
        put_run(encoder, encoder->waiting, 'o');
        put_run(encoder, start.y - end.y, '$');
        put_run(encoder, start.x - (start.y == end.y ? end.x : encoder->left), 'b');
        encoder->written = start;
        encoder->waiting = 0;
    }
    encoder->waiting += length;
}

static void add_word(Encoder *encoder, Point start, uint64_t cells)
{
    while (cells) {
        int first = __builtin_ctzll(cells);
        uint64_t carried = cells + (UINT64_C(1) << first); /* The carry stops just past the run. */
        int end = carried ? __builtin_ctzll(carried) : 64;
        add_live_run(encoder, (Point){start.x + first, start.y}, end - first);
        cells &= carried;
    }
}

typedef struct {
    Point corner;
    const Block *block;
} Placed;

static void collect(void *context, Point corner, const Block *block)
{
    Placed **next = context;
    *(*next)++ = (Placed){corner, block};
}

static int in_reading_order(const void *first, const void *second)
{
    Point a = ((const Placed *)first)->corner;
    Point b = ((const Placed *)second)->corner;
    Position difference = a.y != b.y ? a.y - b.y : a.x - b.x;
    return (difference > 0) - (difference < 0);
}

static bool write_cells(Encoder *encoder, const Pattern *pattern, Error *error)
{
    Placed *blocks = allocate(pattern_block_count(pattern) * sizeof *blocks, error);
    if (!blocks)
        return false;
    Placed *end = blocks;
    pattern_visit(pattern, collect, &end);
    qsort(blocks, (size_t)(end - blocks), sizeof *blocks, in_reading_order);

    for (const Placed *band = blocks; band < end && !output_has_failed(encoder->output);) {
        const Placed *next_band = band;
        while (next_band < end && next_band->corner.y == band->corner.y)
            next_band++;
        for (int y = 0; y < BLOCK_SIDE; y++) {
            for (const Placed *at = band; at < next_band; at++)
                add_word(encoder, (Point){at->corner.x, at->corner.y + y}, at->block->rows[y]);
        }
        band = next_band;
    }
    free(blocks);
    return true;
}

static void write_notes(Output *output, const char *notes)
{
    while (notes && *notes) {
        size_t length = strcspn(notes, "\n");
        output_print(output, length > 1 ? "#%c " : "#%c", notes[0]);
        output_write(output, notes + 1, length);
        notes += length + 1;
    }
}

bool rle_write(Output *output, const World *world, Error *error)
{
    Rect bounds = world_bounds(world);
    output_print(output, "#CXRLE Pos=%s,%s Gen=%s\n", wide_digits(bounds.x).text,
                 wide_digits(bounds.y).text, wide_digits(world->generation).text);
    write_notes(output, world->notes);
    output_print(output, "x = %s, y = %s, rule = %s\n", wide_digits(bounds.width).text,
                 wide_digits(bounds.height).text,
                 rule_and_grid_text(world->rule, world->grid).text);

    Encoder encoder = {.output = output, .left = bounds.x, .written = {bounds.x, bounds.y}};
    if (world->pattern && !write_cells(&encoder, world->pattern, error))
        return false;
    put_run(&encoder, encoder.waiting, 'o');
    put_run(&encoder, 1, '!');
    end_line(&encoder);
    return true;
}
