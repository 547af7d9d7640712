#include "life/pattern.h"

#include <stdlib.h>

#define MAX_BYTES (1024 * MEGABYTE)

/* A place in `nodes` or, at level 0, in `blocks`, counted from 1. 0 is empty space. */
typedef uint32_t Link;

/* Its children are north-west, north-east, south-west and south-east. */
typedef struct {
    Link children[4];
} Node;

typedef struct {
    Position column, row;
    Link block;
} Shortcut;

struct Pattern {
    Point origin;
    size_t memory;

    Link root;
    int level; /* The root is 2^level blocks across. */

    Node *nodes;
    size_t node_count, node_capacity;
    Block *blocks;
    size_t block_count, block_capacity;

    /* Writing row by row meets each block 64 times; this spares 63 of the descents. */
    Shortcut shortcuts[256];
};

Pattern *pattern_create(Point origin, size_t memory, Error *error)
{
    Pattern *pattern = allocate(sizeof *pattern, error);
    if (!pattern)
        return NULL;
    pattern->origin = origin;
    pattern->memory = MIN(memory, MAX_BYTES);
    return pattern;
}

void pattern_destroy(Pattern *pattern)
{
    if (!pattern)
        return;
    free(pattern->nodes);
    free(pattern->blocks);
    free(pattern);
}

/* Room for one more block and the nodes that lead to it, so that adding them cannot fail. */
static bool make_room(Pattern *pattern, int level, Error *error)
{
    size_t node_count = pattern->node_count + 2 * (size_t)level;
    size_t block_count = pattern->block_count + 1;
    if (node_count * sizeof(Node) + block_count * sizeof(Block) > pattern->memory)
        return FAIL(error, "the pattern needs more than the %zu MB of memory it may use",
                    pattern->memory / MEGABYTE);

    Node *nodes = reserve(pattern->nodes, &pattern->node_capacity, node_count, sizeof(Node), error);
    if (!nodes)
        return false;
    pattern->nodes = nodes;
    Block *blocks =
        reserve(pattern->blocks, &pattern->block_capacity, block_count, sizeof(Block), error);
    if (!blocks)
        return false;
    pattern->blocks = blocks;
    return true;
}

static Link add_node(Pattern *pattern, Link north_west)
{
    pattern->nodes[pattern->node_count++] = (Node){{north_west}};
    return (Link)pattern->node_count;
}

static Link find_or_add_block(Pattern *pattern, Position column, Position row, Error *error)
{
    int level = pattern->level;
    while ((column | row) >> level)
        level++;
    if (!make_room(pattern, level, error))
        return 0;
    for (; pattern->level < level; pattern->level++)
        pattern->root = add_node(pattern, pattern->root);

    Link *link = &pattern->root;
    while (level-- > 0) {
        if (!*link)
            *link = add_node(pattern, 0);
        int quadrant = (int)((column >> level & 1) + 2 * (row >> level & 1));
        link = &pattern->nodes[*link - 1].children[quadrant];
    }
    if (!*link) {
        pattern->blocks[pattern->block_count++] = (Block){{0}};
        *link = (Link)pattern->block_count;
    }
    return *link;
}

Block *pattern_block(Pattern *pattern, Position column, Position row, Error *error)
{
    Shortcut *shortcut = &pattern->shortcuts[column & (COUNT(pattern->shortcuts) - 1)];
    if (!shortcut->block || shortcut->column != column || shortcut->row != row)
        *shortcut = (Shortcut){column, row, find_or_add_block(pattern, column, row, error)};
    return shortcut->block ? &pattern->blocks[shortcut->block - 1] : NULL;
}

Pattern *pattern_of_line(Line line, Error *error)
{
    Rect bounds = line_bounds(line);
    Pattern *pattern = pattern_create((Point){bounds.x, bounds.y}, MAX_BYTES, error);
    for (Position i = 0; pattern && i < line_length(line); i++) {
        Point cell = line_cell(line, i);
        Position x = cell.x - bounds.x;
        Position y = cell.y - bounds.y;
        Block *block = pattern_block(pattern, x / BLOCK_SIDE, y / BLOCK_SIDE, error);
        if (!block) {
            pattern_destroy(pattern);
            return NULL;
        }
        block->rows[y % BLOCK_SIDE] |= UINT64_C(1) << x % BLOCK_SIDE;
    }
    return pattern;
}

void pattern_move(Pattern *pattern, Position right, Position down)
{
    pattern->origin.x += right;
    pattern->origin.y += down;
}

size_t pattern_block_count(const Pattern *pattern)
{
    return pattern->block_count;
}

static void visit_tree(const Pattern *pattern, Link link, int level, Point corner,
                       BlockVisitor *visit, void *context)
{
    if (!link)
        return;
    if (level == 0) {
        visit(context, corner, &pattern->blocks[link - 1]);
        return;
    }
    Position half = (Position)BLOCK_SIDE << (level - 1);
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        Point inner = {corner.x + (quadrant & 1) * half, corner.y + (quadrant >> 1) * half};
        Link child = pattern->nodes[link - 1].children[quadrant];
        visit_tree(pattern, child, level - 1, inner, visit, context);
    }
}

void pattern_visit(const Pattern *pattern, BlockVisitor *visit, void *context)
{
    visit_tree(pattern, pattern->root, pattern->level, pattern->origin, visit, context);
}

static void widen_bounds(void *context, Point corner, const Block *block)
{
    uint64_t columns = 0;
    uint64_t rows = 0;
    for (int y = 0; y < BLOCK_SIDE; y++) {
        columns |= block->rows[y];
        rows |= (uint64_t)(block->rows[y] != 0) << y;
    }
    if (!columns)
        return;
    int left = __builtin_ctzll(columns);
    int top = __builtin_ctzll(rows);
    Rect live = {corner.x + left, corner.y + top, BLOCK_SIDE - __builtin_clzll(columns) - left,
                 BLOCK_SIDE - __builtin_clzll(rows) - top};
    Rect *bounds = context;
    *bounds = rect_union(*bounds, live);
}

Rect pattern_bounds(const Pattern *pattern)
{
    Rect bounds = {0};
    pattern_visit(pattern, widen_bounds, &bounds);
    return bounds;
}
