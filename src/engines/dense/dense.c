/* The engine for finite grids: every cell is a bit, and every cell is computed. */
#include "engines/dense/scan.h"
#include "engines/dense/sweep.h"

#include <stdlib.h>

/* Words computed in a piece of work, unless one sweep is more. */
enum { PIECE_WORK = 256 * 1024 };

typedef struct {
    Board board;
    Rect area;
    Pool *pool;
    bool sides_are_mended;
} Dense;

static bool runs(Grid grid)
{
    return grid_is_finite(grid);
}

static void *create(const EngineSetup *setup, Error *error)
{
    Dense *dense = allocate(sizeof *dense, error);
    if (!dense)
        return NULL;
    *dense = (Dense){.area = grid_area(setup->grid), .pool = setup->pool};
    if (board_init(&dense->board, setup, error))
        return dense;
    free(dense);
    return NULL;
}

static void destroy(void *cells)
{
    Dense *dense = cells;
    board_release(&dense->board);
    free(dense);
}

typedef struct {
    Dense *dense;
    int planes;
    bool alive;
} Brush;

static bool paint_block(void *context, Point corner, const Block *block)
{
    const Brush *brush = context;
    Board *board = &brush->dense->board;
    Rect area = brush->dense->area;
    if (rect_is_empty(rect_intersection(area, (Rect){corner.x, corner.y, BLOCK_SIDE, BLOCK_SIDE})))
        return true;
    int left = (int)(corner.x - area.x);
    int top = (int)(corner.y - area.y);
    for (int y = MAX(top, 0); y < MIN(top + BLOCK_SIDE, board->height); y++) {
        uint64_t occupied = block_occupied(block, brush->planes, y - top);
        for (int plane = 0; plane < board->circuit->planes; plane++) {
            uint64_t set = brush->alive && plane < brush->planes ? block[plane].rows[y - top] : 0;
            board_paint(board, plane, left, y, set, true);
            board_paint(board, plane, left, y, occupied & ~set, false);
        }
    }
    return true;
}

static bool paint(void *cells, const Pattern *pattern, bool alive, Error *error)
{
    (void)error;
    Brush brush = {cells, pattern_planes(pattern), alive};
    brush.dense->sides_are_mended = false;
    return pattern_visit(pattern, paint_block, &brush);
}

static bool copy_block(const Board *board, int column, int row, Pattern *pattern, Error *error)
{
    int top = row * BLOCK_SIDE;
    Block *block = NULL;
    for (int plane = 0; plane < board->circuit->planes; plane++) {
        for (int y = top; y < MIN(top + BLOCK_SIDE, board->height); y++) {
            uint64_t bits = board_read(board, plane, column * BLOCK_SIDE, y);
            if (!bits)
                continue;
            block = block ? block : pattern_block(pattern, column, row, error);
            if (!block)
                return false;
            block[plane].rows[y - top] = bits;
        }
    }
    return true;
}

static Pattern *copy(void *cells, size_t memory, Error *error)
{
    const Dense *dense = cells;
    const Board *board = &dense->board;
    Pattern *pattern = pattern_create((Point){dense->area.x, dense->area.y}, board->circuit->planes,
                                      memory, error);
    int columns = DIVIDE_UP(board->width, BLOCK_SIDE);
    for (int i = 0; pattern && i < columns * DIVIDE_UP(board->height, BLOCK_SIDE); i++) {
        if (!copy_block(board, i % columns, i / columns, pattern, error)) {
            pattern_destroy(pattern);
            return NULL;
        }
    }
    return pattern;
}

static bool advance(void *cells, Generation count, const Watch *watch, Generation *done,
                    Error *error)
{
    (void)watch;
    (void)error;
    Dense *dense = cells;
    Board *board = &dense->board;
    if (!dense->sides_are_mended)
        board_mend_sides(board, board->present, 0, board->height);
    dense->sides_are_mended = true;

    Generation piece = MIN(count, 1 + PIECE_WORK / (2 * board->half * board->height));
    for (*done = 0; *done < piece;) {
        Sweep sweep = sweep_plan(board, count - *done, pool_threads(dense->pool));
        sweep_run(board, sweep, dense->pool);
        *done += sweep.generations;
    }
    return true;
}

static Extent measure(void *cells)
{
    const Dense *dense = cells;
    Extent extent = board_measure(&dense->board);
    if (!rect_is_empty(extent.bounds))
        extent.bounds = rect_moved(extent.bounds, (Point){dense->area.x, dense->area.y});
    return extent;
}

static bool rasterise(void *cells, Raster *raster, Error *error)
{
    return scan_board(&((Dense *)cells)->board, raster, error);
}

const Engine dense_engine = {
    .name = "dense",
    .grids = "finite grids",
    .runs = runs,
    .create = create,
    .destroy = destroy,
    .paint = paint,
    .copy = copy,
    .advance = advance,
    .measure = measure,
    .rasterise = rasterise,
};
