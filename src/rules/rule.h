/* What becomes of a cell, given the cells around it.
 *
 * A rule never changes, so any number of owners on any threads can share it. Each owner releases it
 * once. A function that is given a rule only borrows it. */
#pragma once

#include "base/error.h"
#include "rules/neighbourhood.h"
#include "rules/states.h"

typedef struct Rule Rule;

/* Reads any spelling that docs/rules.md lists. NULL on failure. */
const Rule *rule_parse(const char *text, Error *error);

/* Conway's. It lasts for ever, so it need not be released. */
const Rule *rule_life(void);

/* Adds an owner. Both of these take NULL. */
const Rule *rule_share(const Rule *rule);
void rule_release(const Rule *rule);

/* The canonical form: B36/S23, B3/S2-i34q, B2/S34H or 345/2/4. It lasts as long as the rule. */
const char *rule_text(const Rule *rule);
bool rule_equal(const Rule *a, const Rule *b);

int rule_states(const Rule *rule);
int rule_planes(const Rule *rule);
Lattice rule_lattice(const Rule *rule);

/* Whether a live centre survives, or a dead one is born. */
bool rule_gives_life(const Rule *rule, Neighbourhood cells);

/* Whether empty space comes alive in one generation and dies in the next, as under B0 without S8.
 * The same cells then mean different things in odd and even generations. */
bool rule_alternates(const Rule *rule);

/* What cells that were made for the rule `from` become under `to`. */
StateMap rule_conversion(const Rule *from, const Rule *to);

/* The compiled form, for the engines. */
typedef struct Circuit Circuit;
const Circuit *rule_circuit(const Rule *rule);

/* The rules that are known by name; NULL after the last. */
const char *rule_name(int index);
const char *rule_text_of_name(int index);

/* Room for a rule's text with a grid's. */
typedef struct {
    char text[192];
} RuleText;
