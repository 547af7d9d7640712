#include "cells/geometry.h"

Rect rect_centred(Position width, Position height)
{
    return (Rect){-(width / 2), -(height / 2), width, height};
}

Rect square_at_origin(int level)
{
    return rect_centred((Position)1 << level, (Position)1 << level);
}

Rect rect_of_bits(uint64_t columns, uint64_t rows)
{
    if (!columns)
        return (Rect){0};
    int left = __builtin_ctzll(columns);
    int top = __builtin_ctzll(rows);
    return (Rect){left, top, 64 - __builtin_clzll(columns) - left,
                  64 - __builtin_clzll(rows) - top};
}

bool rect_equal(Rect a, Rect b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

bool rect_covers(Rect outer, Rect inner)
{
    return rect_is_empty(inner) || rect_equal(rect_intersection(outer, inner), inner);
}

Rect rect_intersection(Rect a, Rect b)
{
    Rect shared = {.x = MAX(a.x, b.x), .y = MAX(a.y, b.y)};
    shared.width = MIN(a.x + a.width, b.x + b.width) - shared.x;
    shared.height = MIN(a.y + a.height, b.y + b.height) - shared.y;
    return rect_is_empty(shared) ? (Rect){0} : shared;
}

Rect rect_union(Rect a, Rect b)
{
    if (rect_is_empty(a) || rect_is_empty(b))
        return rect_is_empty(a) ? b : a;
    Rect both = {.x = MIN(a.x, b.x), .y = MIN(a.y, b.y)};
    both.width = MAX(a.x + a.width, b.x + b.width) - both.x;
    both.height = MAX(a.y + a.height, b.y + b.height) - both.y;
    return both;
}

Rect line_bounds(Line line)
{
    return rect_union((Rect){line.from.x, line.from.y, 1, 1}, (Rect){line.to.x, line.to.y, 1, 1});
}

Position line_length(Line line)
{
    Rect bounds = line_bounds(line);
    return MAX(bounds.width, bounds.height);
}

/* The place nearest to `index / steps` of the way. A tie goes to the lower place whichever way the
 * line runs, so that retracing a line meets the same cells. */
static Position between(Position from, Position to, Position index, Position steps)
{
    Position travelled = from <= to ? index : steps - index;
    Position distance = MAX(from, to) - MIN(from, to);
    return MIN(from, to) + (2 * distance * travelled + steps - 1) / (2 * steps);
}

Point line_cell(Line line, Position index)
{
    Position steps = line_length(line) - 1;
    if (steps == 0)
        return line.from;
    return (Point){between(line.from.x, line.to.x, index, steps),
                   between(line.from.y, line.to.y, index, steps)};
}
