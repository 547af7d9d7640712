#include "life/tally.h"

#include <stdlib.h>

bool tally_begin(Tally *tally, Raster *raster, Error *error)
{
    View view = raster->view;
    *tally = (Tally){.raster = raster};
    if (view.scale > 0)
        tally->counts =
            allocate((size_t)view.width * (size_t)view.height * sizeof(uint32_t), error);
    return view.scale == 0 || tally->counts;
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
        unsigned planes = 0;
        for (int plane = 0; plane < piece->planes; plane++)
            planes |= (piece->rows[plane][y] >> (x + hidden) & 1) << plane;
        samples[x] = (uint8_t)state_from_planes(planes);
    }
}

static void add_counts(uint32_t *counts, uint64_t cells, int scale)
{
    const uint64_t field = (UINT64_C(1) << (1 << scale)) - 1;
    for (uint64_t fields = count_in_fields(cells, scale); fields; fields >>= 1 << scale)
        add_to(counts++, (uint32_t)(fields & field));
}

void tally_add_piece(const Tally *tally, const Piece *piece)
{
    View view = tally->raster->view;
    int scale = MIN(view.scale, 5);
    Start left = start_of(piece->corner.x, view.origin.x, view.scale);
    Start top = start_of(piece->corner.y, view.origin.y, view.scale);
    int first_column = MAX(left.sample, 0);
    int hidden = (first_column - left.sample) << scale;
    int shown = CLAMP(view.width - first_column, 0, 64) << scale;
    if (hidden >= 64 || shown == 0)
        return;

    for (int y = 0; y < piece->height; y++) {
        uint64_t cells = 0;
        for (int plane = 0; plane < piece->planes; plane++)
            cells |= piece->rows[plane][y];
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
