/* The byte engine's memory: square tiles of cells, a byte each, wherever there are any.
 *
 * A tile has two sheets. Outside the part that last changed they are the same, so a step that
 * covers that part leaves the other sheet wholly up to date. */
#pragma once

#include "base/hash_map.h"
#include "engines/engine.h"

enum { MOST_TILE_LEVEL = 10 };

/* Part of a tile, from its own corner. A zeroed one is empty. */
typedef struct {
    int left, top, right, bottom; /* The last two are just past it. */
} Part;

static inline bool part_is_empty(Part part)
{
    return part.right <= part.left || part.bottom <= part.top;
}

Part part_union(Part a, Part b);

typedef struct {
    Point corner;
    uint8_t *cells, *other;
    Part changed; /* By the last step, or by hand since. */
    Part due;     /* To be computed by the next step. */
    bool is_measured;
    Extent extent;
    uint8_t sheets[]; /* With room to overrun at both ends. */
} ByteTile;

static inline Rect cells_of_part(const ByteTile *tile, Part part)
{
    return (Rect){tile->corner.x + part.left, tile->corner.y + part.top, part.right - part.left,
                  part.bottom - part.top};
}

typedef struct {
    ByteTile **items;
    size_t count, capacity;
} ByteTiles;

typedef struct {
    const Stepper *stepper;
    Budget *budget;
    Pool *pool;
    Grid grid;
    Rect area;
    int level, side; /* Of a tile. */
    int parity;

    /* Each list has room for every tile. */
    ByteTiles all, changed, due;
    HashMap by_corner;
    size_t kept; /* By the last removal of empty tiles. */

    uint8_t *rooms[POOL_MAX_THREADS]; /* For each task of a step to work in. */
} ByteField;

void field_init(ByteField *field, const EngineSetup *setup);
void field_release(ByteField *field);

size_t field_tile_bytes(const ByteField *field);

/* The tile that has the cell; NULL if there is none, or if it cannot be added. */
ByteTile *field_find(const ByteField *field, Point cell);
ByteTile *field_find_or_add(ByteField *field, Point cell, Error *error);

/* Removes the tiles that are empty and at rest, if there have come to be many. */
void field_tidy(ByteField *field);

/* Notes that the present sheet has been changed there. */
void field_touch(ByteField *field, ByteTile *tile, Part part);

/* What a tile has of those cells. */
Part field_part(const ByteField *field, const ByteTile *tile, Rect cells);

/* Calls `visit` with the corner of each place for a tile that the cells reach, whether or not there
 * is one. It stops if `visit` gives false. */
typedef bool PlaceVisitor(void *context, Point corner);
bool field_visit_places(const ByteField *field, Rect cells, PlaceVisitor *visit, void *context);

/* Copies cells into rows that are `stride` apart, and leaves alone those that have no tile. */
void field_read(const ByteField *field, Rect cells, uint8_t *rows, ptrdiff_t stride);

/* One plane of the 32 cells that start there. */
static inline uint32_t plane_of_cells(const uint8_t *cells, int plane)
{
    uint32_t bits = 0;
    for (int i = 0; i < 32; i += 8)
        bits |= (uint32_t)bytes_as_bits(cells + i, plane) << i;
    return bits;
}
