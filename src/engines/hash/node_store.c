#include "engines/hash/node_store.h"

/* More is seldom much faster, and makes each collection a longer wait. */
#define FIRST_COMFORT (400 * MEGABYTE)

bool forest_init(Forest *forest, const EngineSetup *setup, Error *error)
{
    *forest = (Forest){
        .circuit = setup->circuit,
        .kernel = setup->kernel,
        .budget = setup->budget,
        .level = BLOCK_LEVEL + 1,
        .parity = setup->parity,
        .comfort = FIRST_COMFORT,
    };
    size_t leaf_size = setup->circuit->planes * sizeof(Leaf);
    return table_init(&forest->nodes, sizeof(Node), sizeof(Quad), setup->budget, error) &&
           table_init(&forest->leaves, leaf_size, leaf_size, setup->budget, error);
}

void forest_release(Forest *forest)
{
    table_release(&forest->nodes);
    table_release(&forest->leaves);
}

Id forest_node(Forest *forest, Quad children)
{
    if (quad_is_empty(&children))
        return 0;
    return table_intern(&forest->nodes, &children, table_hash(&children, sizeof children),
                        sizeof children, sizeof(Node));
}

static inline __attribute__((always_inline)) Id intern_leaf(Table *leaves, const Leaf *planes,
                                                            size_t size)
{
    if (memcmp(planes, leaves->items, size) == 0)
        return 0;
    return LEAF_BIT | table_intern(leaves, planes, table_hash(planes, size), size, size);
}

Id forest_leaf(Forest *forest, const Leaf *planes)
{
    if (forest->circuit->planes == 1)
        return intern_leaf(&forest->leaves, planes, sizeof(Leaf));
    return intern_leaf(&forest->leaves, planes, forest->leaves.item_size);
}

Id forest_widen(Forest *forest, Id id)
{
    Quad wider;
    for (int i = 0; i < 4; i++) {
        Quad quarter = {{0}};
        quarter.ids[3 - i] = node_at(forest, id)->children.ids[i];
        wider.ids[i] = forest_node(forest, quarter);
    }
    return forest_node(forest, wider);
}

static const Quad *grandchildren(const Forest *forest, Id id, int quadrant)
{
    return &node_at(forest, node_at(forest, id)->children.ids[quadrant])->children;
}

bool forest_fits_in_middle(const Forest *forest, Id id)
{
    for (int i = 0; i < 16; i++) {
        if (i % 4 != 3 - i / 4 && grandchildren(forest, id, i / 4)->ids[i % 4])
            return false;
    }
    return true;
}

Id forest_narrow(Forest *forest, Id id)
{
    Quad middle;
    for (int i = 0; i < 4; i++)
        middle.ids[i] = grandchildren(forest, id, i)->ids[3 - i];
    return forest_node(forest, middle);
}

static void mark(Forest *forest, Id id, bool keeps_futures)
{
    if (id & LEAF_BIT) {
        table_mark(&forest->leaves, id & ~LEAF_BIT);
        return;
    }
    if (!table_mark(&forest->nodes, id))
        return;
    Node *node = node_at(forest, id);
    for (int i = 0; i < 4; i++)
        __builtin_prefetch(node_at(forest, node->children.ids[i] & ~LEAF_BIT));
    for (int i = 0; i < 4; i++)
        mark(forest, node->children.ids[i], keeps_futures);
    if (!keeps_futures)
        node->future = node->stamp = 0;
    mark(forest, node->future, keeps_futures);
}

static void collect(Forest *forest, int lowest_held, bool keeps_futures)
{
    table_unmark_all(&forest->nodes);
    table_unmark_all(&forest->leaves);
    mark(forest, forest->root, keeps_futures);
    mark(forest, forest->leaping, keeps_futures);
    for (int level = lowest_held; level <= forest->highest_held; level++) {
        const Held *held = &forest->held[level];
        for (int i = 0; i < 9; i++) {
            mark(forest, held->parts[i], keeps_futures);
            mark(forest, held->middles[i], keeps_futures);
            mark(forest, held->quarters[i % 4], keeps_futures);
        }
    }
    table_sweep(&forest->nodes);
    table_sweep(&forest->leaves);
    forest->collections++;
}

void forest_forget_futures(Forest *forest)
{
    collect(forest, LEVELS, false);
}

/* Grows whichever tables have less to spare than the margin and 1 / `share` of their room. */
static bool grow_to_spare(Forest *forest, uint32_t share)
{
    bool is_enough = true;
    Table *tables[] = {&forest->nodes, &forest->leaves};
    for (int i = 0; i < COUNT(tables); i++) {
        uint32_t wanted = FOREST_MARGIN + tables[i]->room / share;
        while (table_spare(tables[i]) < wanted && table_grow(tables[i], forest->budget))
            continue;
        is_enough &= table_spare(tables[i]) >= wanted;
    }
    return is_enough;
}

bool forest_grow(Forest *forest, Error *error)
{
    return grow_to_spare(forest, UINT32_MAX) || budget_refuse(forest->budget, error);
}

bool forest_make_room(Forest *forest, int level, Error *error)
{
    if (forest->budget->used < forest->comfort / 2 && grow_to_spare(forest, UINT32_MAX))
        return true;
    /* A leap that needs a second collection is probably working out again what the first dropped.
     */
    if (forest->collections > 0 && forest->comfort < forest->budget->limit)
        forest->comfort *= 2;

    collect(forest, level, true);
    if (grow_to_spare(forest, 3))
        return true;
    collect(forest, level, false);
    /* With less to spare than this, nearly all of the time would go on collecting. */
    return grow_to_spare(forest, 16) || budget_refuse(forest->budget, error);
}
