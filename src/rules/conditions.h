/* Conditions for birth and survival, as Life-like and Generations rules spell them: B3/S23, or with
 * Hensel's letters, B3/S2-i34q. */
#pragma once

#include "base/error.h"
#include "base/number.h"
#include "rules/neighbourhood.h"

typedef enum { BIRTH, SURVIVAL } Transition;

typedef struct {
    /* For each transition and count of neighbours, a bit for each of Hensel's shapes. Without
     * letters, any bit stands for all of them. A 9 can be spelt, though it is then refused. */
    uint16_t shapes[2][10];
    bool has_letters;
    Lattice lattice;
} Conditions;

/* Reads B3/S23, S23/B3, B3S23, 23/3 or just B234; then perhaps /4 or /C4 for the states, which are
 * otherwise 2, and H or V for the lattice. The text has no blanks. */
bool conditions_parse(const char *text, Conditions *conditions, Wide *states, Error *error);

/* Whether the centre is born or survives. */
bool conditions_are_met(const Conditions *conditions, Neighbourhood cells);

/* The counts of one transition in their canonical form, such as 2-i34q. There are 9 counts, and
 * none is written with more than 7 letters and a sign. */
typedef struct {
    char text[9 * 9 + 1];
} Counts;
Counts conditions_counts(const Conditions *conditions, Transition transition);

/* "", "H" or "V". */
const char *lattice_suffix(Lattice lattice);
