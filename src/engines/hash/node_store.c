#include "engines/hash/node_store.h"

/* More is seldom much faster, and makes each collection a longer wait. */
#define FIRST_COMFORT (400 * MEGABYTE)

bool store_init(NodeStore *store, const EngineSetup *setup, Error *error)
{
    *store = (NodeStore){
        .stepper = setup->stepper,

        .budget = setup->budget,
        .level = BLOCK_LEVEL + 1,
        .parity = setup->parity,
        .comfort = FIRST_COMFORT,
    };
    size_t leaf_size = setup->stepper->planes * sizeof(Leaf);
    return table_init(&store->nodes, sizeof(Node), sizeof(Quad), setup->budget, error) &&
           table_init(&store->leaves, leaf_size, leaf_size, setup->budget, error);
}

void store_release(NodeStore *store)
{
    table_release(&store->nodes);
    table_release(&store->leaves);
}

Id store_node(NodeStore *store, Quad children)
{
    if (quad_is_empty(&children))
        return 0;
    return table_intern(&store->nodes, &children, table_hash(&children, sizeof children),
                        sizeof children, sizeof(Node));
}

static inline __attribute__((always_inline)) Id intern_leaf(Table *leaves, const Leaf *planes,
                                                            size_t size)
{
    if (memcmp(planes, leaves->items, size) == 0)
        return 0;
    return LEAF_BIT | table_intern(leaves, planes, table_hash(planes, size), size, size);
}

Id store_leaf(NodeStore *store, const Leaf *planes)
{
    if (store->stepper->planes == 1)
        return intern_leaf(&store->leaves, planes, sizeof(Leaf));
    return intern_leaf(&store->leaves, planes, store->leaves.item_size);
}

Id store_widen(NodeStore *store, Id id)
{
    Quad wider;
    for (int i = 0; i < 4; i++) {
        Quad quarter = {{0}};
        quarter.ids[3 - i] = node_at(store, id)->children.ids[i];
        wider.ids[i] = store_node(store, quarter);
    }
    return store_node(store, wider);
}

static const Quad *grandchildren(const NodeStore *store, Id id, int quadrant)
{
    return &node_at(store, node_at(store, id)->children.ids[quadrant])->children;
}

bool store_fits_in_middle(const NodeStore *store, Id id)
{
    for (int i = 0; i < 16; i++) {
        if (i % 4 != 3 - i / 4 && grandchildren(store, id, i / 4)->ids[i % 4])
            return false;
    }
    return true;
}

Id store_narrow(NodeStore *store, Id id)
{
    Quad middle;
    for (int i = 0; i < 4; i++)
        middle.ids[i] = grandchildren(store, id, i)->ids[3 - i];
    return store_node(store, middle);
}

static void mark(NodeStore *store, Id id, bool keeps_futures)
{
    if (id & LEAF_BIT) {
        table_mark(&store->leaves, id & ~LEAF_BIT);
        return;
    }
    if (!table_mark(&store->nodes, id))
        return;
    Node *node = node_at(store, id);
    for (int i = 0; i < 4; i++)
        __builtin_prefetch(node_at(store, node->children.ids[i] & ~LEAF_BIT));
    for (int i = 0; i < 4; i++)
        mark(store, node->children.ids[i], keeps_futures);
    if (!keeps_futures)
        node->future = node->stamp = 0;
    mark(store, node->future, keeps_futures);
}

static void mark_held(NodeStore *store, const Held *held, bool keeps_futures)
{
    for (int i = 0; i < 9; i++) {
        mark(store, held->parts[i], keeps_futures);
        mark(store, held->middles[i], keeps_futures);
    }
    for (int i = 0; i < 4; i++)
        mark(store, held->quarters[i], keeps_futures);
}

static void collect(NodeStore *store, int lowest_held, bool keeps_futures)
{
    table_unmark_all(&store->nodes);
    table_unmark_all(&store->leaves);
    mark(store, store->root, keeps_futures);
    mark(store, store->leaping, keeps_futures);
    for (int level = 0; level < LEVELS; level++) {
        if (level >= lowest_held && level <= store->highest_held)
            mark_held(store, &store->held[level], keeps_futures);
        else
            store->held[level] = (Held){0};
    }
    table_sweep(&store->nodes);
    table_sweep(&store->leaves);
    store->collections++;
}

void store_forget_futures(NodeStore *store)
{
    collect(store, LEVELS, false);
}

/* Grows whichever tables have less to spare than the margin and 1 / `share` of their room. */
static bool grow_to_spare(NodeStore *store, uint32_t share)
{
    bool is_enough = true;
    Table *tables[] = {&store->nodes, &store->leaves};
    for (int i = 0; i < COUNT(tables); i++) {
        uint32_t wanted = STORE_MARGIN + tables[i]->room / share;
        while (table_spare(tables[i]) < wanted && table_grow(tables[i], store->budget))
            continue;
        is_enough &= table_spare(tables[i]) >= wanted;
    }
    return is_enough;
}

bool store_grow(NodeStore *store, Error *error)
{
    return grow_to_spare(store, UINT32_MAX) || budget_refuse(store->budget, error);
}

bool store_make_room(NodeStore *store, int level, Error *error)
{
    if (store->budget->used < store->comfort / 2 && grow_to_spare(store, UINT32_MAX))
        return true;
    /* A leap that needs a second collection is probably working out again what the first dropped.
     */
    if (store->collections > 0 && store->comfort < store->budget->limit)
        store->comfort *= 2;

    collect(store, level, true);
    if (grow_to_spare(store, 3))
        return true;
    collect(store, level, false);
    /* With less to spare than this, nearly all of the time would go on collecting. */
    return grow_to_spare(store, 16) || budget_refuse(store->budget, error);
}
