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

/* What a leap has in hand at one level. */
typedef struct {
    Id parts[9], middles[9], quarters[4];
} Held;

typedef struct {
    const Circuit *circuit;
    const Kernel *kernel;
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

    size_t comfort; /* Past this much memory, collecting comes before growing. */
    int collections;
} Forest;

/* The forest must be released, even on failure. */
bool forest_init(Forest *forest, const EngineSetup *setup, Error *error);
void forest_release(Forest *forest);

/* Making a square cannot fail. Instead, whatever makes them checks for room at every level on its
 * way down, and this much is enough to come all the way up again. */
enum { FOREST_MARGIN = 8 * LEVELS };

static inline bool forest_has_room(const Forest *forest)
{
    return table_spare(&forest->nodes) >= FOREST_MARGIN &&
           table_spare(&forest->leaves) >= FOREST_MARGIN;
}

/* Makes room without collecting. */
bool forest_grow(Forest *forest, Error *error);

/* Makes room, perhaps by collecting all that is not held at `level` or above. */
bool forest_make_room(Forest *forest, int level, Error *error);

/* Keeps only the root. */
void forest_forget_futures(Forest *forest);

static inline Node *node_at(const Forest *forest, Id id)
{
    return (Node *)forest->nodes.items + id;
}

static inline const Leaf *leaf_at(const Forest *forest, Id id)
{
    return (const Leaf *)(forest->leaves.items + (id & ~LEAF_BIT) * forest->leaves.item_size);
}

static inline bool quad_is_empty(const Quad *quad)
{
    return !(quad->ids[0] | quad->ids[1] | quad->ids[2] | quad->ids[3]);
}

Id forest_node(Forest *forest, Quad children);
Id forest_leaf(Forest *forest, const Leaf *planes);

/* The same cells in a square twice as wide. */
Id forest_widen(Forest *forest, Id id);

/* Whether a square, above level 5, has all of its cells in its middle. */
bool forest_fits_in_middle(const Forest *forest, Id id);

/* That middle. */
Id forest_narrow(Forest *forest, Id id);
