#include "life/raster.h"

#include <stdlib.h>
#include <string.h>

/* The words and rows of a view that a source has cells in. */
typedef struct {
    Raster *raster;
    const CellSource *source;
    Rect cells; /* Its left edge is a whole number of words from the view's. */
    int word_count;
    uint64_t *words;
} Scan;

bool view_equal(View a, View b)
{
    return a.scale == b.scale && rect_equal(view_samples(a), view_samples(b));
}

Rect view_samples(View view)
{
    return (Rect){view.origin.x, view.origin.y, view.width, view.height};
}

Rect rect_in_samples(Rect cells, int scale)
{
    if (rect_is_empty(cells))
        return (Rect){0};
    Point last = {(cells.x + cells.width - 1) >> scale, (cells.y + cells.height - 1) >> scale};
    return line_bounds((Line){{cells.x >> scale, cells.y >> scale}, last});
}

Rect view_cells(View view)
{
    Position side = (Position)1 << view.scale;
    return (Rect){view.origin.x * side, view.origin.y * side, view.width * side,
                  view.height * side};
}

bool raster_reset(Raster *raster, View view, Error *error)
{
    size_t size = (size_t)view.width * (size_t)view.height;
    uint8_t *samples = reserve(raster->samples, &raster->capacity, size, 1, error);
    if (!samples)
        return false;
    memset(samples, 0, size);
    raster->samples = samples;
    raster->view = view;
    return true;
}

void raster_release(Raster *raster)
{
    free(raster->samples);
    *raster = (Raster){0};
}

uint8_t *raster_at(const Raster *raster, Point sample)
{
    View view = raster->view;
    return &raster->samples[(sample.y - view.origin.y) * view.width + (sample.x - view.origin.x)];
}

static uint8_t *sample_at(const Raster *raster, Point cell)
{
    int scale = raster->view.scale;
    return raster_at(raster, (Point){cell.x >> scale, cell.y >> scale});
}

uint8_t raster_sample(const Raster *raster, Point cell)
{
    return rect_has(view_cells(raster->view), cell) ? *sample_at(raster, cell) : 0;
}

static void read_row(const Scan *scan, Position y)
{
    Point start = {scan->cells.x, y};
    scan->source->read(scan->source->context, start, scan->words, scan->word_count);
}

/* Each of eight bits becomes a byte. */
static uint64_t spread_to_bytes(uint8_t bits)
{
    uint64_t one_bit_each = bits * 0x0101010101010101U & 0x8040201008040201;
    return (one_bit_each + 0x7F7F7F7F7F7F7F7F) >> 7 & 0x0101010101010101;
}

static void fill_with_states(const Scan *scan)
{
    int width = (int)scan->cells.width;
    const uint8_t *bits = (const uint8_t *)scan->words;
    for (Position y = scan->cells.y; y < scan->cells.y + scan->cells.height; y++) {
        read_row(scan, y);
        uint8_t *samples = sample_at(scan->raster, (Point){scan->cells.x, y});
        int x = 0;
        for (; x + 8 <= width; x += 8) {
            uint64_t states = spread_to_bytes(bits[x / 8]);
            memcpy(samples + x, &states, sizeof states);
        }
        for (; x < width; x++)
            samples[x] = bits[x / 8] >> x % 8 & 1;
    }
}

/* Replaces each field of 2^fold bits by the number of its bits that are set. */
static uint64_t count_in_fields(uint64_t word, int fold)
{
    static const uint64_t low_halves[] = {0x5555555555555555, 0x3333333333333333,
                                          0x0F0F0F0F0F0F0F0F, 0x00FF00FF00FF00FF,
                                          0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};
    for (int i = 0; i < fold; i++)
        word = (word & low_halves[i]) + (word >> (1 << i) & low_halves[i]);
    return word;
}

static void add_to_counts(const Scan *scan, uint64_t *counts)
{
    int scale = scan->raster->view.scale;
    int fold = MIN(scale, 6);
    int field_bits = 1 << fold;
    uint64_t field_mask = UINT64_MAX >> (64 - field_bits);
    for (size_t i = 0; i < (size_t)scan->word_count; i++) {
        if (!scan->words[i])
            continue;
        uint64_t fields = count_in_fields(scan->words[i], fold);
        uint64_t *count = &counts[i * 64 >> scale];
        for (int bit = 0; bit < 64; bit += field_bits)
            *count++ += fields >> bit & field_mask;
    }
}

static bool fill_with_densities(const Scan *scan, Error *error)
{
    int scale = scan->raster->view.scale;
    Position side = (Position)1 << scale;
    size_t width = (size_t)DIVIDE_UP(scan->cells.width, side);
    size_t bytes = (width + 64) * sizeof(uint64_t); /* The last word may reach past the view. */
    uint64_t *counts = allocate(bytes, error);
    if (!counts)
        return false;

    uint64_t area = UINT64_C(1) << 2 * scale;
    Position bottom = scan->cells.y + scan->cells.height;
    for (Position y = scan->cells.y; y < bottom; y++) {
        read_row(scan, y);
        add_to_counts(scan, counts);
        if ((y + 1) % side != 0 && y + 1 < bottom)
            continue;
        uint8_t *samples = sample_at(scan->raster, (Point){scan->cells.x, y});
        for (size_t x = 0; x < width; x++)
            samples[x] = (uint8_t)((counts[x] * 255 + area - 1) >> 2 * scale);
        memset(counts, 0, bytes);
    }
    free(counts);
    return true;
}

bool raster_fill(Raster *raster, const CellSource *source, Error *error)
{
    Rect view = view_cells(raster->view);
    Scan scan = {.raster = raster, .source = source};
    scan.cells = rect_intersection(view, source->bounds);
    if (rect_is_empty(scan.cells))
        return true;

    Position unit = MAX(64, (Position)1 << raster->view.scale);
    Position overhang = (scan.cells.x - view.x) % unit;
    scan.cells.x -= overhang;
    scan.cells.width += overhang;
    scan.word_count = (int)DIVIDE_UP(scan.cells.width, 64);
    scan.words = allocate((size_t)scan.word_count * sizeof *scan.words, error);
    if (!scan.words)
        return false;

    bool filled = true;
    if (raster->view.scale == 0)
        fill_with_states(&scan);
    else
        filled = fill_with_densities(&scan, error);
    free(scan.words);
    return filled;
}
