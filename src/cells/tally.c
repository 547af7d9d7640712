#include "cells/tally.h"

#include <stdlib.h>

/* Up to here, a sample lies within one piece. */
enum { WHOLE_SCALE = 3 };

bool tally_begin(Tally *tally, Raster *raster, Error *error)
{
    View view = raster->view;
    *tally = (Tally){.raster = raster};
    if (view.scale > WHOLE_SCALE) {
        tally->counts =
            allocate((size_t)view.width * (size_t)view.height * sizeof(uint32_t), error);
        return tally->counts != NULL;
    }
    for (int count = 1; view.scale > 0 && count <= 1 << 2 * view.scale; count++)
        tally->densities[count] = density_of(count, view.scale);
    return true;
}

static void add_to(uint32_t *count, uint32_t more)
{
    *count += MIN(more, UINT32_MAX - *count);
}

void tally_add_count(const Tally *tally, Point sample, uint32_t count)
{
    add_to(&tally->counts[raster_at(tally->raster, sample) - tally->raster->samples], count);
}

/* Which sample of the view a piece starts in along one axis, and how far into it. A sample wider
 * than the piece counts as 32 cells, with the piece as near to its end as it truly is. */
typedef struct {
    int sample, inset;
} Start;

static Start start_of(Position cell, Position first_sample, int scale)
{
    Position to_end = ((Position)1 << scale) - (cell & (((Position)1 << scale) - 1));
    return (Start){(int)((cell >> scale) - first_sample),
                   (1 << MIN(scale, 5)) - (int)MIN(to_end, 32)};
}

static void put_states(uint8_t *samples, const Piece *piece, int y, int hidden, uint32_t cells)
{
    for (; cells; cells &= cells - 1) {
        int x = __builtin_ctz(cells);
        unsigned state = 0;
        for (int plane = 0; plane < piece->planes; plane++)
            state |= (piece->rows[plane][y] >> (x + hidden) & 1) << plane;
        samples[x] = (uint8_t)state;
    }
}

static void add_counts(uint32_t *counts, uint64_t cells, int scale)
{
    const uint64_t field = (UINT64_C(1) << (1 << scale)) - 1;
    for (uint64_t fields = count_in_fields(cells, scale); fields; fields >>= 1 << scale)
        add_to(counts++, (uint32_t)(fields & field));
}

/* Odd and even samples are summed apart, which leaves each the room to count all of its cells. */
static inline __attribute__((always_inline)) void
put_densities(const Tally *tally, const Piece *piece, int left, int top, int scale)
{
    const View view = tally->raster->view;
    const int side = 1 << scale;
    const uint64_t evens = UINT64_MAX / ((UINT64_C(1) << side) + 1);
    const int end = MIN(piece->height >> scale, view.width - left);
    for (int y = MAX(-top, 0); y < MIN(piece->height >> scale, view.height - top); y++) {
        uint64_t sums[2] = {0};
        for (int row = y * side; row < (y + 1) * side; row++) {
            uint64_t fields = count_in_fields(piece_occupied(piece, row), scale);
            sums[0] += fields & evens;
            sums[1] += fields >> side & evens;
        }
        uint8_t *samples = &tally->raster->samples[(ptrdiff_t)(top + y) * view.width];
        for (int x = MAX(-left, 0); x < end; x++)
            samples[left + x] =
                tally->densities[sums[x & 1] >> (x & ~1) * side & ((1U << 2 * side) - 1)];
    }
}

static void add_rows(const Tally *tally, const Piece *piece, Start left, Start top)
{
    View view = tally->raster->view;
    int scale = MIN(view.scale, 5);
    int first_column = MAX(left.sample, 0);
    int hidden = (first_column - left.sample) << scale;
    int shown = CLAMP(view.width - first_column, 0, 64) << scale;
    if (hidden >= 64 || shown == 0)
        return;

    for (int y = 0; y < piece->height; y++) {
        uint64_t cells = piece_occupied(piece, y);
        cells = cells << left.inset >> hidden & UINT64_MAX >> MAX(64 - shown, 0);
        int row = top.sample + ((top.inset + y) >> scale);
        if (!cells || row < 0 || row >= view.height)
            continue;
        ptrdiff_t start = (ptrdiff_t)row * view.width + first_column;
        if (tally->counts)
            add_counts(&tally->counts[start], cells, scale);
        else
            put_states(&tally->raster->samples[start], piece, y, hidden, (uint32_t)cells);
    }
}

void tally_add_piece(const Tally *tally, const Piece *piece)
{
    View view = tally->raster->view;
    Start left = start_of(piece->corner.x, view.origin.x, view.scale);
    Start top = start_of(piece->corner.y, view.origin.y, view.scale);
    if (view.scale == 1)
        put_densities(tally, piece, left.sample, top.sample, 1);
    else if (view.scale == 2)
        put_densities(tally, piece, left.sample, top.sample, 2);
    else if (view.scale == 3)
        put_densities(tally, piece, left.sample, top.sample, 3);
    else
        add_rows(tally, piece, left, top);
}

void tally_finish(const Tally *tally)
{
    Raster *raster = tally->raster;
    size_t size = tally->counts ? (size_t)raster->view.width * (size_t)raster->view.height : 0;
    for (size_t i = 0; i < size; i++) {
        if (tally->counts[i])
            raster->samples[i] = density_of(tally->counts[i], raster->view.scale);
    }
    free(tally->counts);
}
