#include "engines/dense/scan.h"

#include <stdlib.h>
#include <string.h>

/* From here out, each quarter of any board is in one sample, and the same one. */
enum { WIDEST_SCALE = 16 };

/* The part of a board that is in view. `left` is a whole number of words and samples from the
 * view's own left edge, and so may be off the board. */
typedef struct {
    const Board *board;
    Raster *raster;
    Point corner; /* Of the board. */
    int scale;
    int left, top, width, height;
} Scan;

static uint8_t *samples_of_row(const Scan *scan, int y)
{
    Point cell = point_plus(scan->corner, (Point){scan->left, y});
    return raster_at(scan->raster, (Point){cell.x >> scan->scale, cell.y >> scan->scale});
}

/* Each of eight bits becomes a byte. */
static uint64_t spread_to_bytes(uint8_t bits)
{
    uint64_t one_bit_each = bits * 0x0101010101010101U & 0x8040201008040201;
    return (one_bit_each + 0x7F7F7F7F7F7F7F7F) >> 7 & 0x0101010101010101;
}

/* 64 cells, a byte for each. */
static void read_states(const Board *board, int x, int y, uint64_t states[8])
{
    uint64_t words[MAX_PLANES];
    words[0] = board_read(board, 0, x, y);
    for (int plane = 1; plane < board->stepper->planes; plane++)
        words[plane] = board_read(board, plane, x, y);
    if (board->stepper->planes > 1)
        stepper_decode_row(board->stepper, words);
    for (int i = 0; i < 8; i++)
        states[i] = spread_to_bytes((uint8_t)(words[0] >> 8 * i));
    for (int plane = 1; plane < board->stepper->state_planes; plane++) {
        for (int i = 0; i < 8; i++)
            states[i] |= spread_to_bytes((uint8_t)(words[plane] >> 8 * i)) << plane;
    }
}

static void fill_with_states(const Scan *scan)
{
    for (int y = scan->top; y < scan->top + scan->height; y++) {
        uint8_t *samples = samples_of_row(scan, y);
        for (int x = 0; x < scan->width; x += 64) {
            uint64_t states[8];
            read_states(scan->board, scan->left + x, y, states);
            if (x + 64 <= scan->width)
                memcpy(samples + x, states, sizeof states);
            else
                memcpy(samples + x, states, (size_t)(scan->width - x));
        }
    }
}

static void add_row(const Scan *scan, int y, uint32_t *counts)
{
    int fold = MIN(scan->scale, 6);
    uint64_t field = UINT64_MAX >> (64 - (1 << fold));
    for (int x = 0; x < scan->width; x += 64) {
        uint64_t cells = board_read_occupied(scan->board, scan->left + x, y);
        if (!cells)
            continue;
        uint64_t fields = count_in_fields(cells, fold);
        uint32_t *count = &counts[x >> scan->scale];
        for (int bit = 0; bit < 64; bit += 1 << fold)
            *count++ += (uint32_t)(fields >> bit & field);
    }
}

static bool fill_with_densities(const Scan *scan, Error *error)
{
    int side = 1 << scan->scale;
    size_t width = (size_t)DIVIDE_UP(scan->width, side);
    size_t bytes = (width + 64) * sizeof(uint32_t); /* The last word may reach past the view. */
    uint32_t *counts = allocate(bytes, error);
    if (!counts)
        return false;

    int bottom = scan->top + scan->height;
    for (int y = scan->top; y < bottom; y++) {
        add_row(scan, y, counts);
        if ((scan->corner.y + y + 1) % side != 0 && y + 1 < bottom)
            continue;
        uint8_t *samples = samples_of_row(scan, y);
        for (size_t x = 0; x < width; x++)
            samples[x] = density_of(counts[x], scan->raster->view.scale);
        memset(counts, 0, bytes);
    }
    free(counts);
    return true;
}

bool scan_board(const Board *board, Raster *raster, Error *error)
{
    Rect area = grid_area(board->grid);
    View view = raster->view;
    view.scale = MIN(view.scale, WIDEST_SCALE);
    Rect seen = rect_intersection(view_cells(view), area);
    if (rect_is_empty(seen))
        return true;

    int overhang = (int)((seen.x - view_cells(view).x) % MAX(64, 1 << view.scale));
    Scan scan = {
        .board = board,
        .raster = raster,
        .corner = {area.x, area.y},
        .scale = view.scale,
        .left = (int)(seen.x - area.x) - overhang,
        .top = (int)(seen.y - area.y),
        .width = (int)seen.width + overhang,
        .height = (int)seen.height,
    };
    if (view.scale > 0)
        return fill_with_densities(&scan, error);
    fill_with_states(&scan);
    return true;
}
