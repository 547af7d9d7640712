/* A set of live cells: the form in which they travel between files, engines and the interface.
 *
 * It is a quadtree whose leaves are square blocks of bits, so empty space costs nothing and a dense
 * soup moves 64 cells at a time. Whoever creates a pattern owns it. */
#pragma once

#include "base/error.h"
#include "life/geometry.h"

enum { BLOCK_LEVEL = 6, BLOCK_SIDE = 1 << BLOCK_LEVEL };

/* Bit x of rows[y] is the cell x to the right of the block's corner and y below it. */
typedef struct {
    uint64_t rows[BLOCK_SIDE];
} Block;

typedef struct Pattern Pattern;

/* An empty pattern that can hold cells to the right of `origin` and below it, in at most `memory`
 * bytes; and never in more than a gigabyte, which is twice what the largest grid takes. */
Pattern *pattern_create(Point origin, size_t memory, Error *error);
void pattern_destroy(Pattern *pattern);

/* The block so many blocks right of and below the origin, for writing; made empty if there was
 * none. It is valid until the next call. On failure the cells are as they were. */
Block *pattern_block(Pattern *pattern, Position column, Position row, Error *error);

Pattern *pattern_of_line(Line line, Error *error);

void pattern_move(Pattern *pattern, Position right, Position down);

/* The smallest rectangle around the live cells. */
Rect pattern_bounds(const Pattern *pattern);

size_t pattern_block_count(const Pattern *pattern);

/* Calls `visit` for each block, with its top-left cell. */
typedef void BlockVisitor(void *context, Point corner, const Block *block);
void pattern_visit(const Pattern *pattern, BlockVisitor *visit, void *context);
