#include "life/dense/dense.h"

#include "life/dense/sweep.h"

#include <stdlib.h>

typedef struct {
    Board board;
    Rect area;
    Pool *pool;
    size_t memory;
    bool sides_are_mended;
} Dense;

static void *create(const EngineSetup *setup, Error *error)
{
    Dense *dense = allocate(sizeof *dense, error);
    if (!dense)
        return NULL;
    *dense = (Dense){.area = setup->area, .pool = setup->pool, .memory = setup->memory};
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
    bool alive;
} Brush;

static void paint_block(void *context, Point corner, const Block *block)
{
    const Brush *brush = context;
    Board *board = &brush->dense->board;
    Rect area = brush->dense->area;
    if (rect_is_empty(rect_intersection(area, (Rect){corner.x, corner.y, BLOCK_SIDE, BLOCK_SIDE})))
        return;
    int left = (int)(corner.x - area.x);
    int top = (int)(corner.y - area.y);
    for (int y = MAX(top, 0); y < MIN(top + BLOCK_SIDE, board->height); y++)
        board_paint(board, left, y, block->rows[y - top], brush->alive);
}

static bool paint(void *cells, const Pattern *pattern, bool alive, Error *error)
{
    (void)error;
    Brush brush = {cells, alive};
    pattern_visit(pattern, paint_block, &brush);
    brush.dense->sides_are_mended = false;
    return true;
}

/* Reads up to a block's worth of cells from the board. False if all are dead. */
static bool read_block(const Board *board, int left, int top, int width, int height, Block *block)
{
    uint64_t mask = UINT64_MAX >> MAX(BLOCK_SIDE - width, 0);
    uint64_t any = 0;
    for (int y = 0; y < BLOCK_SIDE; y++) {
        block->rows[y] = y < height ? board_read(board, left, top + y) & mask : 0;
        any |= block->rows[y];
    }
    return any != 0;
}

static Pattern *copy(const void *cells, Rect region, Error *error)
{
    const Dense *dense = cells;
    region = rect_intersection(region, dense->area);
    Pattern *pattern = pattern_create((Point){region.x, region.y}, dense->memory, error);
    if (!pattern || rect_is_empty(region))
        return pattern;

    int left = (int)(region.x - dense->area.x);
    int top = (int)(region.y - dense->area.y);
    int width = (int)region.width;
    int height = (int)region.height;
    for (int y = 0; y < height; y += BLOCK_SIDE) {
        for (int x = 0; x < width; x += BLOCK_SIDE) {
            Block found;
            if (!read_block(&dense->board, left + x, top + y, width - x, height - y, &found))
                continue;
            Block *block = pattern_block(pattern, x / BLOCK_SIDE, y / BLOCK_SIDE, error);
            if (!block) {
                pattern_destroy(pattern);
                return NULL;
            }
            *block = found;
        }
    }
    return pattern;
}

static bool advance(void *cells, Generation count, const atomic_bool *cancel, Generation *done,
                    Error *error)
{
    (void)cancel;
    (void)error;
    Dense *dense = cells;
    Board *board = &dense->board;
    if (!dense->sides_are_mended)
        board_mend_sides(board, board->present, 0, board->height);
    dense->sides_are_mended = true;

    Sweep sweep = sweep_plan(board, count, pool_threads(dense->pool));
    sweep_run(board, sweep, dense->pool);
    *done = sweep.generations;
    return true;
}

static Census measure(const void *cells)
{
    const Dense *dense = cells;
    Census census = board_measure(&dense->board);
    if (!rect_is_empty(census.bounds)) {
        census.bounds.x += dense->area.x;
        census.bounds.y += dense->area.y;
    }
    return census;
}

static void read_words(const void *cells, Point start, uint64_t *words, int count)
{
    const Dense *dense = cells;
    int x = (int)(start.x - dense->area.x);
    int y = (int)(start.y - dense->area.y);
    for (int i = 0; i < count; i++)
        words[i] = board_read(&dense->board, x + 64 * i, y);
}

static bool rasterise(const void *cells, Raster *raster, Error *error)
{
    const Dense *dense = cells;
    return raster_fill(raster, &(CellSource){read_words, dense, dense->area}, error);
}

const Engine dense_engine = {
    .name = "dense",
    .create = create,
    .destroy = destroy,
    .paint = paint,
    .copy = copy,
    .advance = advance,
    .measure = measure,
    .rasterise = rasterise,
};
