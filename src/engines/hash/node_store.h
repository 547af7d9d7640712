/* The hash engine's memory: squares of cells as quadtrees, each distinct square held once.
 *
 * A square at level n is 2^n cells across. It is a leaf at LEAF_LEVEL, and a node above that. */
#pragma once

#include "engines/engine.h"
#include "engines/hash/table.h"

/* 0 is an empty square of any level. */
typedef uint32_t Id;

/* Without it, four leaves could be taken for the four nodes with the same indexes. */
#define LEAF_BIT 0x80000000U

/* The root never stays above FARTHEST_LEVEL, but is wrapped in empty space for a leap. */
enum { FARTHEST_LEVEL = 125, LEVELS = FARTHEST_LEVEL + 3 };

/* North-west, north-east, south-west and south-east. */
typedef struct {
    Id ids[4];
} Quad;

typedef struct {
    Quad children;
    Id future;         /* Its middle, some time later... */
    uint32_t stamp;    /* ...and which time; 0 if there is none. */
    double population; /* 0 until it is asked for. Exact below 2^53. */
} Node;

/* What a leap has in hand at one level. It outlasts a stop, so that the leap can go on from there
 * even if a collection has dropped what it had worked out. */
typedef struct {
    Id parts[9], middles[9], quarters[4];
    int finished;   /* After a stop: how many of its 9 + 4 futures are known. */
    Id stopped_at;  /* The square that this is for, if the leap was stopped... */
    uint32_t stamp; /* ...and which of its futures. */
} Held;

typedef struct {
    const Stepper *stepper;

    Budget *budget;
    Table nodes, leaves;

    Id root; /* Its middle is the origin. */
    int level;
    int parity;

    /* A collection keeps the root, the square being leapt, and what is held from that level down.
     */
    Id leaping;
    Held held[LEVELS];
    int highest_held;

    size_t comfort;  /* Past this much memory, collecting comes before growing. */
    int collections; /* In the present leap. */
    bool leap_is_stopped;
} NodeStore;

/* The store must be released, even on failure. */
bool store_init(NodeStore *store, const EngineSetup *setup, Error *error);
void store_release(NodeStore *store);

/* Making a square cannot fail. Instead, whatever makes them checks for room at every level on its
 * way down, and this much is enough to come all the way up again. */
enum { STORE_MARGIN = 8 * LEVELS };

static inline bool store_has_room(const NodeStore *store)
{
    return table_spare(&store->nodes) >= STORE_MARGIN &&
           table_spare(&store->leaves) >= STORE_MARGIN;
}

/* Makes room without collecting. */
bool store_grow(NodeStore *store, Error *error);

/* Makes room, perhaps by collecting all that is not held at `level` or above. */
bool store_make_room(NodeStore *store, int level, Error *error);

/* Keeps only the root. */
void store_forget_futures(NodeStore *store);

static inline Node *node_at(const NodeStore *store, Id id)
{
    return (Node *)store->nodes.items + id;
}

static inline const Leaf *leaf_at(const NodeStore *store, Id id)
{
    return (const Leaf *)(store->leaves.items + (id & ~LEAF_BIT) * store->leaves.item_size);
}

static inline bool quad_is_empty(const Quad *quad)
{
    return !(quad->ids[0] | quad->ids[1] | quad->ids[2] | quad->ids[3]);
}

Id store_node(NodeStore *store, Quad children);
Id store_leaf(NodeStore *store, const Leaf *planes);

/* The same cells in a square twice as wide. */
Id store_widen(NodeStore *store, Id id);

/* Whether a square, above level 5, has all of its cells in its middle. */
bool store_fits_in_middle(const NodeStore *store, Id id);

/* That middle. */
Id store_narrow(NodeStore *store, Id id);
