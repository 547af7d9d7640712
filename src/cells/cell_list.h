/* Live cells one by one: the form for objects, which are small and many. */
#pragma once

#include "cells/reshape.h"
#include "rules/neighbourhood.h"

/* It is within CELL_LIMIT of the origin, which leaves room to move. */
typedef struct {
    int64_t x, y;
} Cell;
#define CELL_LIMIT ((int64_t)1 << 48)

/* Borrowed, and in reading order. */
typedef struct {
    const Cell *at;
    size_t count;
} Cells;

/* A zeroed list is empty. */
typedef struct {
    Cell *at;
    size_t count, capacity;
} CellList;

static inline Cell cell_plus(Cell cell, Cell shift)
{
    return (Cell){cell.x + shift.x, cell.y + shift.y};
}

static inline Cell cell_minus(Cell cell, Cell other)
{
    return (Cell){cell.x - other.x, cell.y - other.y};
}

static inline bool cell_equal(Cell a, Cell b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool cell_is_before(Cell a, Cell b)
{
    return a.y < b.y || (a.y == b.y && a.x < b.x);
}

static inline Point cell_point(Cell cell)
{
    return (Point){cell.x, cell.y};
}

static inline Cell cell_at(Point point)
{
    return (Cell){(int64_t)point.x, (int64_t)point.y};
}

/* About the middle of cell (0, 0). */
Cell cell_turned(Cell cell, Turn turn);

static inline Cells cells_of(const CellList *list)
{
    return (Cells){list->at, list->count};
}

Rect cells_bounds(Cells cells);

/* The same for the same cells, wherever they are. */
uint64_t cells_fingerprint(Cells cells);
bool cells_are_alike(Cells a, Cells b);

/* The index of the first that is not before `cell`; their count if all are. */
size_t cells_search(Cells cells, Cell cell);
bool cells_have(Cells cells, Cell cell);
bool cells_have_all(Cells cells, Cells others, Cell shift_of_others);

/* Also gives the index of each live one, by its bit. */
Neighbourhood cells_around(Cells cells, Cell centre, uint32_t indices[9]);

Pattern *pattern_of_cells(Cells cells, Point shift, Error *error);

/* Makes room for so many more. */
bool cell_list_reserve(CellList *list, size_t more, Error *error);
bool cell_list_add(CellList *list, Cell cell, Error *error);
bool cell_list_append(CellList *list, Cells cells, Cell shift, Error *error);

/* These two leave it in reading order. The first fails if there would be more than `most`, or any
 * too far from `origin`, which becomes (0, 0). */
bool cell_list_read(CellList *list, const Pattern *pattern, Point origin, size_t most,
                    Error *error);
void cell_list_turn(CellList *list, Turn turn);

/* Into reading order, with each cell once. */
void cell_list_sort(CellList *list);
void cell_list_release(CellList *list);
