#include "engines/hash/leap.h"

enum { FUTURES_PER_LOOK = 2048 };

typedef struct {
    NodeStore *store;
    int exponent;
    int parity; /* Only if the rule cares. */
    Stop stop;
    int until_look;
    LeapOutcome outcome; /* Once it is not LEAP_DONE, results mean nothing and are not kept. */
    Error *error;
} Leap;

/* The time goes on waiting for memory, so all the waits for several nodes are made to overlap. */
static inline __attribute__((always_inline)) void join_all(NodeStore *store, const Quad *quads,
                                                           int count, Id *ids)
{
    Table *table = &store->nodes;
    uint64_t hashes[9];
#pragma GCC unroll 9
    for (int i = 0; i < count; i++) {
        hashes[i] = table_hash(&quads[i], sizeof(Quad));
        __builtin_prefetch(&table->slots[hashes[i] & table->mask]);
    }
#pragma GCC unroll 9
    for (int i = 0; i < count; i++)
        __builtin_prefetch(node_at(store, table->slots[hashes[i] & table->mask] & table->mask));
#pragma GCC unroll 9
    for (int i = 0; i < count; i++)
        ids[i] = quad_is_empty(&quads[i])
                     ? 0
                     : table_intern(table, &quads[i], hashes[i], sizeof(Quad), sizeof(Node));
}

static inline void prefetch_nodes(const NodeStore *store, const Id *ids, int count, int level)
{
    if (level == LEAF_LEVEL)
        return;
#pragma GCC unroll 16
    for (int i = 0; i < count; i++)
        __builtin_prefetch(node_at(store, ids[i]));
}

static Id step_leaves(const Leap *leap, Quad quad, int generations)
{
    NodeStore *store = leap->store;
    const Leaf *quarters[4];
    for (int i = 0; i < 4; i++)
        quarters[i] = leaf_at(store, quad.ids[i]);
    Leaf centre[MAX_PLANES];
    stepper_step_leaves(store->stepper, quarters, centre, (Stride){generations, leap->parity});
    return store_leaf(store, centre);
}

static Id work_out(Leap *leap, Id id, int level, uint32_t stamp);

/* The middle of a square, as far on as the leap goes, or a quarter of its width if that is less. */
static inline Id future_of(Leap *leap, Id id, int level)
{
    uint32_t stamp = 2 * (uint32_t)MIN(leap->exponent, level - 2) + (uint32_t)leap->parity + 1;
    const Node *node = node_at(leap->store, id);
    return !id || node->stamp == stamp ? node->future : work_out(leap, id, level, stamp);
}

/* The square of four that starts at (x, y) in a grid of squares `width` across. */
static inline Quad quad_in(const Id *grid, int width, int x, int y)
{
    const Id *first = &grid[y * width + x];
    return (Quad){{first[0], first[1], first[width], first[width + 1]}};
}

static inline void read_grandchildren(const NodeStore *store, Quad children, Id grid[16])
{
    for (int i = 0; i < 4; i++) {
        const Id *ids = node_at(store, children.ids[i])->children.ids;
        memcpy(&grid[i / 2 * 8 + i % 2 * 2], ids, 2 * sizeof(Id));
        memcpy(&grid[i / 2 * 8 + i % 2 * 2 + 4], ids + 2, 2 * sizeof(Id));
    }
}

/* The middles of the nine overlapping halves of a square, after the first half of the time. */
static void advance_middles(Leap *leap, Quad children, int level, Held *held)
{
    Id grid[16];
    read_grandchildren(leap->store, children, grid);
    Quad between[] = {quad_in(grid, 4, 1, 0), quad_in(grid, 4, 0, 1), quad_in(grid, 4, 1, 1),
                      quad_in(grid, 4, 2, 1), quad_in(grid, 4, 1, 2)};
    Id ids[5];
    prefetch_nodes(leap->store, grid, 16, level - 2);
    join_all(leap->store, between, 5, ids);
    const Id *corners = children.ids;
    const Id parts[] = {corners[0], ids[0],     corners[1], ids[1],    ids[2],
                        ids[3],     corners[2], ids[4],     corners[3]};
    memcpy(held->parts, parts, sizeof parts);
    for (int i = held->finished; i < 9 && leap->outcome == LEAP_DONE; i++) {
        held->middles[i] = future_of(leap, parts[i], level - 1);
        held->finished = i;
    }
}

/* The same nine with no time passing, for a leap that is short enough to leave to the second half.
 */
static void take_middles(Leap *leap, Quad children, int level, Held *held)
{
    NodeStore *store = leap->store;
    Id grid[16];
    Quad middles[9];
    read_grandchildren(store, children, grid);
    for (int i = 0; i < 9; i++) {
        Quad part = quad_in(grid, 4, i % 3, i / 3);
        if (level == LEAF_LEVEL + 2)
            held->middles[i] = quad_is_empty(&part) ? 0 : step_leaves(leap, part, 0);
        for (int j = 0; j < 4 && level > LEAF_LEVEL + 2; j++)
            middles[i].ids[j] = node_at(store, part.ids[j])->children.ids[3 - j];
    }
    if (level > LEAF_LEVEL + 2)
        join_all(store, middles, 9, held->middles);
}

static Id step_nodes(Leap *leap, Quad children, int level)
{
    Held *held = &leap->store->held[level];
    if (held->finished < 9) {
        if (leap->exponent >= level - 2)
            advance_middles(leap, children, level, held);
        else
            take_middles(leap, children, level, held);
        if (leap->outcome != LEAP_DONE)
            return 0;

        Quad quarters[4];
        prefetch_nodes(leap->store, held->middles, 9, level - 2);
        for (int i = 0; i < 4; i++)
            quarters[i] = quad_in(held->middles, 3, i % 2, i / 2);
        join_all(leap->store, quarters, 4, held->quarters);
        held->finished = 9;
    }
    /* The parts are done with, so their places can keep the futures of the quarters. */
    for (int i = held->finished - 9; i < 4 && leap->outcome == LEAP_DONE; i++) {
        held->parts[i] = future_of(leap, held->quarters[i], level - 1);
        held->finished = 9 + i;
    }
    Quad future = {{held->parts[0], held->parts[1], held->parts[2], held->parts[3]}};
    return leap->outcome == LEAP_DONE ? store_node(leap->store, future) : 0;
}

/* Room comes first, so that a stopped leap can find its way back down without a collection. */
static bool may_go_on(Leap *leap, int level)
{
    if (leap->outcome != LEAP_DONE)
        return false;
    if (!store_has_room(leap->store) && !store_make_room(leap->store, level + 1, leap->error)) {
        leap->outcome = LEAP_FAILED;
    } else if (--leap->until_look == 0) {
        leap->until_look = FUTURES_PER_LOOK;
        if (is_time_to_stop(leap->stop))
            leap->outcome = LEAP_STOPPED;
    }
    return leap->outcome == LEAP_DONE;
}

static Id work_out(Leap *leap, Id id, int level, uint32_t stamp)
{
    if (!may_go_on(leap, level))
        return 0;
    Node *node = node_at(leap->store, id);
    Held *held = &leap->store->held[level];
    Id future;
    if (level == LEAF_LEVEL + 1) {
        future = step_leaves(leap, node->children, 1 << MIN(leap->exponent, 3));
    } else {
        if (held->stopped_at != id || held->stamp != stamp)
            *held = (Held){0};
        future = step_nodes(leap, node->children, level);
        held->stopped_at = leap->outcome == LEAP_STOPPED ? id : 0;
        held->stamp = stamp;
    }
    if (leap->outcome == LEAP_DONE) {
        node->future = future;
        node->stamp = stamp;
    }
    return future;
}

LeapOutcome store_leap(NodeStore *store, int exponent, Stop stop, Error *error)
{
    if (!store->leap_is_stopped)
        store->collections = 0;
    if (!store_has_room(store) && !store_make_room(store, LEVELS, error))
        return LEAP_FAILED;

    /* With the cells in the middle quarter, nothing can get out of the middle half in the time. */
    int level = MAX(store->level + 2, exponent + 3);
    store->leaping = store->root;
    for (int i = store->level; i < level; i++)
        store->leaping = store_widen(store, store->leaping);
    store->highest_held = level;

    Leap leap = {
        .store = store,
        .exponent = exponent,
        .parity = store->stepper->alternates ? store->parity : 0,
        .stop = stop,
        .until_look = FUTURES_PER_LOOK,
        .outcome = LEAP_DONE,
        .error = error,
    };
    Id future = future_of(&leap, store->leaping, level--);
    store->leaping = 0;
    store->highest_held = 0;
    store->leap_is_stopped = leap.outcome == LEAP_STOPPED;
    if (leap.outcome != LEAP_DONE)
        return leap.outcome;

    for (; level > BLOCK_LEVEL + 1 && store_fits_in_middle(store, future); level--)
        future = store_narrow(store, future);
    if (level > FARTHEST_LEVEL) {
        error_set(error, TOO_FAR_OUT);
        return LEAP_FAILED;
    }
    store->root = future;
    store->level = level;
    store->parity ^= exponent == 0;
    return LEAP_DONE;
}
