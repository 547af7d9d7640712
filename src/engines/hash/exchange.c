#include "engines/hash/exchange.h"

#include "base/hash_map.h"

/* A block is 4x4 leaves. Gives the one at (x, y), of a square at BLOCK_LEVEL. */
static Id leaf_in(const NodeStore *store, Id id, int x, int y)
{
    Id quarter = node_at(store, id)->children.ids[x / 2 + y / 2 * 2];
    return node_at(store, quarter)->children.ids[x % 2 + y % 2 * 2];
}

typedef struct {
    NodeStore *store;
    const Pattern *pattern;
    bool alive;
    HashMap map;
    Error *error;
} Painting;

static Id paint_leaf(const Painting *painting, Id old, const Block *block, int left, int top)
{
    NodeStore *store = painting->store;
    int planes = store->stepper->planes;
    Leaf leaf[MAX_PLANES];
    memcpy(leaf, leaf_at(store, old), store->leaves.item_size);
    for (int y = 0; y < LEAF_SIDE; y++) {
        uint64_t chosen = block_occupied(block, planes, top + y);
        for (int plane = 0; plane < planes; plane++) {
            uint64_t set = painting->alive ? block[plane].rows[top + y] : 0;
            ROW(&leaf[plane], y) =
                (uint16_t)((ROW(&leaf[plane], y) & ~(chosen >> left)) | set >> left);
        }
    }
    return store_leaf(store, leaf);
}

static Id paint_block(const Painting *painting, Id old, const Block *block)
{
    Block room[MAX_PLANES];
    block =
        stepper_encode(painting->store->stepper, block, pattern_planes(painting->pattern), room);
    Quad quarters;
    for (int i = 0; i < 4; i++) {
        Quad leaves;
        for (int j = 0; j < 4; j++) {
            int x = i % 2 * 2 + j % 2;
            int y = i / 2 * 2 + j / 2;
            leaves.ids[j] = paint_leaf(painting, leaf_in(painting->store, old, x, y), block,
                                       x * LEAF_SIDE, y * LEAF_SIDE);
        }
        quarters.ids[i] = store_node(painting->store, leaves);
    }
    return store_node(painting->store, quarters);
}

static bool paint_tree(Painting *painting, Id old, Subtree tree, Id *painted)
{
    NodeStore *store = painting->store;
    const uint32_t key[] = {old, tree.link, (uint32_t)tree.level};
    *painted = old;
    if (!tree.link || hash_map_find(&painting->map, key, painted))
        return true;
    if (!store_has_room(store) && !store_grow(store, painting->error))
        return false;

    if (tree.level == BLOCK_LEVEL) {
        *painted = paint_block(painting, old, pattern_block_at(painting->pattern, tree.link));
    } else {
        Quad children = node_at(store, old)->children;
        for (int i = 0; i < 4; i++) {
            if (!paint_tree(painting, children.ids[i], pattern_child(painting->pattern, tree, i),
                            &children.ids[i]))
                return false;
        }
        *painted = store_node(store, children);
    }
    return hash_map_add(&painting->map, key, painted, painting->error);
}

/* The pattern is centred on the origin, as the root is, but one may be the larger. */
static bool paint_middle(Painting *painting, Id old, int level, Id *painted)
{
    NodeStore *store = painting->store;
    Subtree tree = pattern_root(painting->pattern);
    if (level == tree.level)
        return paint_tree(painting, old, tree, painted);

    Id middle;
    if ((!store_has_room(store) && !store_grow(store, painting->error)) ||
        !paint_middle(painting, store_narrow(store, old), level - 1, &middle))
        return false;
    Quad children = node_at(store, old)->children;
    for (int i = 0; i < 4; i++) {
        Quad quarter = node_at(store, children.ids[i])->children;
        quarter.ids[3 - i] = node_at(store, middle)->children.ids[i];
        children.ids[i] = store_node(store, quarter);
    }
    *painted = store_node(store, children);
    return true;
}

static bool paint_centred(NodeStore *store, const Pattern *pattern, bool alive, Error *error)
{
    if (pattern_root(pattern).level > FARTHEST_LEVEL)
        return FAIL(error, TOO_FAR_OUT);
    if (!store_has_room(store) && !store_grow(store, error))
        return false;
    Id root = store->root;
    int level = store->level;
    for (; level < pattern_root(pattern).level; level++)
        root = store_widen(store, root);

    Painting painting = {
        store, pattern, alive, {3 * sizeof(uint32_t), .value_size = sizeof(Id)}, error};
    bool painted = paint_middle(&painting, root, level, &root);
    hash_map_release(&painting.map);
    if (!painted)
        return false;
    store->root = root;
    store->level = level;
    return true;
}

bool store_paint(NodeStore *store, const Pattern *pattern, bool alive, Error *error)
{
    Pattern *centred = pattern_centred_on(pattern, (Point){0}, error);
    bool painted = centred && paint_centred(store, centred, alive, error);
    if (centred && !painted && store->root) {
        store_forget_futures(store);
        painted = paint_centred(store, centred, alive, error);
    }
    pattern_destroy(centred);
    return painted;
}

typedef struct {
    const NodeStore *store;
    Pattern *pattern;
    HashMap map;
    Error *error;
} Copying;

static bool copy_block(const Copying *copying, Id id, Link *link)
{
    const NodeStore *store = copying->store;
    Block block[MAX_PLANES];
    memset(block, 0, store->stepper->planes * sizeof *block);
    for (int i = 0; i < 16; i++) {
        const Leaf *leaf = leaf_at(store, leaf_in(store, id, i % 4, i / 4));
        for (int plane = 0; plane < store->stepper->planes; plane++) {
            for (int y = 0; y < LEAF_SIDE; y++)
                block[plane].rows[i / 4 * LEAF_SIDE + y] |= (uint64_t)ROW(&leaf[plane], y)
                                                            << i % 4 * LEAF_SIDE;
        }
    }
    stepper_decode_block(store->stepper, block);
    return pattern_link_block(copying->pattern, block, link, copying->error);
}

static bool copy_tree(Copying *copying, Id id, int level, Link *link)
{
    *link = 0;
    if (!id || hash_map_find(&copying->map, &id, link))
        return true;
    Branch branch;
    for (int i = 0; i < 4 && level > BLOCK_LEVEL; i++) {
        if (!copy_tree(copying, node_at(copying->store, id)->children.ids[i], level - 1,
                       &branch.children[i]))
            return false;
    }
    bool copied = level == BLOCK_LEVEL
                      ? copy_block(copying, id, link)
                      : pattern_link_branch(copying->pattern, branch, link, copying->error);
    return copied && hash_map_add(&copying->map, &id, link, copying->error);
}

Pattern *store_copy(const NodeStore *store, size_t memory, Error *error)
{
    Rect square = square_at_origin(store->level);
    Subtree root = {0, store->level, {square.x, square.y}};
    Copying copying = {store,
                       pattern_create(root.corner, store->stepper->state_planes, memory, error),
                       {sizeof(Id), .value_size = sizeof(Link)},
                       error};
    bool copied = copying.pattern && copy_tree(&copying, store->root, root.level, &root.link);
    hash_map_release(&copying.map);
    if (!copied) {
        pattern_destroy(copying.pattern);
        return NULL;
    }
    pattern_set_root(copying.pattern, root);
    return copying.pattern;
}
