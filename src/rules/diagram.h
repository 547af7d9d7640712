/* A rule of many states as a decision diagram. It asks for the state of one cell after another, and
 * the last answer leads to the next state of the middle one. */
#pragma once

#include "base/error.h"
#include "rules/neighbourhood.h"
#include "rules/states.h"

enum { MOST_INPUTS = 9 };

/* Nodes times states. */
enum { MOST_BRANCHES = 1 << 24 };

/* A node is a branch for each state. Those at the last depth are states, and the others are nodes
 * at the next depth. */
typedef struct {
    uint32_t *branches;
    size_t count, capacity; /* In nodes. */
} DiagramLevel;

/* Start with it zeroed. Its root is node 0 at depth 0. */
typedef struct {
    int states;
    Lattice lattice;
    int inputs;
    const uint8_t *places; /* Of the cells that it asks about, as bits of a Neighbourhood. */
    DiagramLevel levels[MOST_INPUTS];
} Diagram;

/* Gives the new node's number at that depth. */
bool diagram_add(Diagram *diagram, int depth, const uint32_t *branches, uint32_t *node,
                 Error *error);

void diagram_release(Diagram *diagram);
