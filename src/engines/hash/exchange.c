#include "engines/hash/exchange.h"

#include "base/hash_map.h"

/* A block is 4x4 leaves. Gives the one at (x, y), of a square at BLOCK_LEVEL. */
static Id leaf_in(const Forest *forest, Id id, int x, int y)
{
    Id quarter = node_at(forest, id)->children.ids[x / 2 + y / 2 * 2];
    return node_at(forest, quarter)->children.ids[x % 2 + y % 2 * 2];
}

typedef struct {
    Forest *forest;
    const Pattern *pattern;
    bool alive;
    Memo memo;
    Error *error;
} Painting;

static Id paint_leaf(const Painting *painting, Id old, const Block *block, int left, int top)
{
    Forest *forest = painting->forest;
    int planes = pattern_planes(painting->pattern);
    Leaf leaf[MAX_PLANES];
    memcpy(leaf, leaf_at(forest, old), forest->leaves.item_size);
    for (int y = 0; y < LEAF_SIDE; y++) {
        uint64_t chosen = block_occupied(block, planes, top + y);
        for (int plane = 0; plane < forest->circuit->planes; plane++) {
            uint64_t set = painting->alive && plane < planes ? block[plane].rows[top + y] : 0;
            ROW(&leaf[plane], y) =
                (uint16_t)((ROW(&leaf[plane], y) & ~(chosen >> left)) | set >> left);
        }
    }
    return forest_leaf(forest, leaf);
}

static Id paint_block(const Painting *painting, Id old, const Block *block)
{
    Quad quarters;
    for (int i = 0; i < 4; i++) {
        Quad leaves;
        for (int j = 0; j < 4; j++) {
            int x = i % 2 * 2 + j % 2;
            int y = i / 2 * 2 + j / 2;
            leaves.ids[j] = paint_leaf(painting, leaf_in(painting->forest, old, x, y), block,
                                       x * LEAF_SIDE, y * LEAF_SIDE);
        }
        quarters.ids[i] = forest_node(painting->forest, leaves);
    }
    return forest_node(painting->forest, quarters);
}

static bool paint_tree(Painting *painting, Id old, Subtree tree, Id *painted)
{
    Forest *forest = painting->forest;
    const uint32_t key[] = {old, tree.link, (uint32_t)tree.level};
    *painted = old;
    if (!tree.link || memo_recall(&painting->memo, key, painted))
        return true;
    if (!forest_has_room(forest) && !forest_grow(forest, painting->error))
        return false;

    if (tree.level == BLOCK_LEVEL) {
        *painted = paint_block(painting, old, pattern_block_at(painting->pattern, tree.link));
    } else {
        Quad children = node_at(forest, old)->children;
        for (int i = 0; i < 4; i++) {
            if (!paint_tree(painting, children.ids[i], pattern_child(painting->pattern, tree, i),
                            &children.ids[i]))
                return false;
        }
        *painted = forest_node(forest, children);
    }
    return memo_note(&painting->memo, key, painted, painting->error);
}

/* The pattern is centred on the origin, as the root is, but one may be the larger. */
static bool paint_middle(Painting *painting, Id old, int level, Id *painted)
{
    Forest *forest = painting->forest;
    Subtree tree = pattern_root(painting->pattern);
    if (level == tree.level)
        return paint_tree(painting, old, tree, painted);

    Id middle;
    if ((!forest_has_room(forest) && !forest_grow(forest, painting->error)) ||
        !paint_middle(painting, forest_narrow(forest, old), level - 1, &middle))
        return false;
    Quad children = node_at(forest, old)->children;
    for (int i = 0; i < 4; i++) {
        Quad quarter = node_at(forest, children.ids[i])->children;
        quarter.ids[3 - i] = node_at(forest, middle)->children.ids[i];
        children.ids[i] = forest_node(forest, quarter);
    }
    *painted = forest_node(forest, children);
    return true;
}

static bool paint_centred(Forest *forest, const Pattern *pattern, bool alive, Error *error)
{
    if (pattern_root(pattern).level > FARTHEST_LEVEL)
        return FAIL(error, TOO_FAR_OUT);
    if (!forest_has_room(forest) && !forest_grow(forest, error))
        return false;
    Id root = forest->root;
    int level = forest->level;
    for (; level < pattern_root(pattern).level; level++)
        root = forest_widen(forest, root);

    Painting painting = {
        forest, pattern, alive, {3 * sizeof(uint32_t), .value_size = sizeof(Id)}, error};
    bool painted = paint_middle(&painting, root, level, &root);
    memo_release(&painting.memo);
    if (!painted)
        return false;
    forest->root = root;
    forest->level = level;
    return true;
}

bool forest_paint(Forest *forest, const Pattern *pattern, bool alive, Error *error)
{
    Pattern *centred = pattern_centred_on(pattern, (Point){0}, error);
    bool painted = centred && paint_centred(forest, centred, alive, error);
    if (centred && !painted && forest->root) {
        forest_forget_futures(forest);
        painted = paint_centred(forest, centred, alive, error);
    }
    pattern_destroy(centred);
    return painted;
}

typedef struct {
    const Forest *forest;
    Pattern *pattern;
    Memo memo;
    Error *error;
} Copying;

static bool copy_block(const Copying *copying, Id id, Link *link)
{
    const Forest *forest = copying->forest;
    Block block[MAX_PLANES];
    memset(block, 0, forest->circuit->planes * sizeof *block);
    for (int i = 0; i < 16; i++) {
        const Leaf *leaf = leaf_at(forest, leaf_in(forest, id, i % 4, i / 4));
        for (int plane = 0; plane < forest->circuit->planes; plane++) {
            for (int y = 0; y < LEAF_SIDE; y++)
                block[plane].rows[i / 4 * LEAF_SIDE + y] |= (uint64_t)ROW(&leaf[plane], y)
                                                            << i % 4 * LEAF_SIDE;
        }
    }
    return pattern_link_block(copying->pattern, block, link, copying->error);
}

static bool copy_tree(Copying *copying, Id id, int level, Link *link)
{
    *link = 0;
    if (!id || memo_recall(&copying->memo, &id, link))
        return true;
    Branch branch;
    for (int i = 0; i < 4 && level > BLOCK_LEVEL; i++) {
        if (!copy_tree(copying, node_at(copying->forest, id)->children.ids[i], level - 1,
                       &branch.children[i]))
            return false;
    }
    bool copied = level == BLOCK_LEVEL
                      ? copy_block(copying, id, link)
                      : pattern_link_branch(copying->pattern, branch, link, copying->error);
    return copied && memo_note(&copying->memo, &id, link, copying->error);
}

Pattern *forest_copy(const Forest *forest, size_t memory, Error *error)
{
    Rect square = square_at_origin(forest->level);
    Subtree root = {0, forest->level, {square.x, square.y}};
    Copying copying = {forest,
                       pattern_create(root.corner, forest->circuit->planes, memory, error),
                       {sizeof(Id), .value_size = sizeof(Link)},
                       error};
    bool copied = copying.pattern && copy_tree(&copying, forest->root, root.level, &root.link);
    memo_release(&copying.memo);
    if (!copied) {
        pattern_destroy(copying.pattern);
        return NULL;
    }
    pattern_set_root(copying.pattern, root);
    return copying.pattern;
}
