/* What becomes of a cell, given the cells around it. */
#pragma once

#include "base/error.h"
#include "rules/states.h"

/* A cell with its eight neighbours, as nine bits in reading order: north-west is bit 0. */
typedef unsigned Neighbourhood;
enum { NEIGHBOURHOODS = 512, CENTRE = 1 << 4 };

/* For each neighbourhood, whether its centre is alive in the next generation. */
typedef struct {
    uint64_t bits[NEIGHBOURHOODS / 64];
} Fates;

static inline bool fate_of(const Fates *fates, Neighbourhood cells)
{
    return fates->bits[cells / 64] >> cells % 64 & 1;
}

static inline void fate_make_alive(Fates *fates, Neighbourhood cells)
{
    fates->bits[cells / 64] |= UINT64_C(1) << cells % 64;
}

typedef enum { LATTICE_MOORE, LATTICE_HEXAGONAL, LATTICE_VON_NEUMANN } Lattice;

/* With more than two states, a live cell that does not survive passes through the higher ones
 * before it is dead. Meanwhile it counts as dead to its neighbours, but cannot be born. */
typedef struct {
    Fates fates;
    int states;
    Lattice lattice; /* Which neighbours the fates depend on. */
} Rule;

typedef struct {
    char text[192];
} RuleText;

Rule rule_life(void);

/* Reads any spelling that docs/rules.md lists. */
bool rule_parse(const char *text, Rule *rule, Error *error);

/* The canonical form: B36/S23, B3/S2-i34q, B2/S34H or 345/2/4. */
RuleText rule_text(Rule rule);

static inline int rule_planes(Rule rule)
{
    return planes_for_states(rule.states);
}

/* The names that rule_parse() knows; NULL after the last. */
const char *rule_name(int index);
