#include "engines/sparse/rasterise.h"

#include "engines/sparse/stride.h"

enum { TILES_PER_TASK = 4096 };

static Rect bounds_of_tile(const Tiles *tiles, uint32_t tile)
{
    Piece piece;
    tiles_read(tiles, tile, &piece);
    uint64_t columns = 0;
    uint64_t rows = 0;
    for (int plane = 0; plane < piece.planes; plane++) {
        for (int y = 0; y < TILE_SIDE; y++) {
            columns |= piece.rows[plane][y];
            rows |= (uint64_t)(piece.rows[plane][y] != 0) << y;
        }
    }
    return rect_moved(rect_of_bits(columns, rows), piece.corner);
}

/* Something to be done to every tile, on any thread. */
typedef struct {
    Tiles *tiles;
    void (*visit)(Tiles *tiles, uint32_t tile, const void *context);
    const void *context;
} Walk;

static void walk_share(void *context, int index)
{
    const Walk *walk = context;
    uint32_t end = MIN((uint32_t)(index + 1) * TILES_PER_TASK, walk->tiles->end);
    for (uint32_t tile = MAX((uint32_t)index * TILES_PER_TASK, 1); tile < end; tile++) {
        __builtin_prefetch(tiles_present(walk->tiles, MIN(tile + 16, end - 1)));
        __builtin_prefetch(tiles_present(walk->tiles, MIN(tile + 16, end - 1))->rows[2]);
        walk->visit(walk->tiles, tile, walk->context);
    }
}

/* The pool may be NULL. */
static void walk_tiles(Walk walk, Pool *pool)
{
    int tasks = (int)DIVIDE_UP(walk.tiles->end, TILES_PER_TASK);
    if (pool && tasks > 1) {
        pool_run(pool, walk_share, &walk, tasks);
        return;
    }
    for (int i = 0; i < tasks; i++)
        walk_share(&walk, i);
}

static void count_tile(Tiles *tiles, uint32_t tile, const void *context)
{
    (void)context;
    tiles_population(tiles, tile);
}

Extent sparse_measure(void *cells)
{
    Sparse *sparse = cells;
    Tiles *tiles = &sparse->tiles;
    if (sparse->job_count > TILES_PER_TASK)
        walk_tiles((Walk){tiles, .visit = count_tile}, sparse->pool);
    Extent extent = {0};
    Rect inner = {0}; /* Tiles that are wholly within the bounds so far. */
    for (uint32_t tile = 1; tile < tiles->end; tile++) {
        uint32_t population = tiles_population(tiles, tile);
        extent.population.words[0] += population;
        if (population == 0 || rect_has(inner, tiles->tiles[tile].place))
            continue;
        extent.bounds = rect_union(extent.bounds, bounds_of_tile(tiles, tile));
        inner = tiles_over(extent.bounds);
        inner = (Rect){inner.x + 1, inner.y + 1, inner.width - 2, inner.height - 2};
    }
    return extent;
}

typedef struct {
    Tally tally;
    Rect places; /* Of the tiles in view. */
} Drawing;

static void tally_tile(Tiles *tiles, uint32_t tile, const void *context)
{
    const Drawing *drawing = context;
    const Tally *tally = &drawing->tally;
    uint32_t population = tiles_population(tiles, tile);
    if (population == 0 || !rect_has(drawing->places, tiles->tiles[tile].place))
        return;
    int scale = tally->raster->view.scale;
    Rect cells = tile_cells(tiles->tiles[tile].place);
    Point first = {cells.x >> scale, cells.y >> scale};
    if (first.x == (cells.x + TILE_SIDE - 1) >> scale &&
        first.y == (cells.y + TILE_SIDE - 1) >> scale) {
        tally_add_count(tally, first, population);
    } else {
        Piece piece;
        tiles_read(tiles, tile, &piece);
        tally_add_piece(tally, &piece);
    }
}

/* It looks for the tiles in view, or through all of them, whichever is less. */
bool sparse_rasterise(void *cells, Raster *raster, Error *error)
{
    Sparse *sparse = cells;
    Tiles *tiles = &sparse->tiles;
    Rect seen = view_cells(raster->view);
    if (rect_is_empty(seen))
        return true;
    Rect places = tiles_over(seen);
    Drawing drawing = {.places = places};
    if (!tally_begin(&drawing.tally, raster, error))
        return false;
    if ((double)places.width * (double)places.height < tiles->end / 4.0) {
        for (Position y = places.y; y < places.y + places.height; y++) {
            for (Position x = places.x; x < places.x + places.width; x++)
                tally_tile(tiles, tiles_find(tiles, (Point){x, y}), &drawing);
        }
    } else {
        walk_tiles((Walk){tiles, tally_tile, &drawing}, drawing.tally.counts ? NULL : sparse->pool);
    }
    tally_finish(&drawing.tally);
    return true;
}
