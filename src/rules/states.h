/* A cell's state: 0 is dead and 1 is alive, and the rule says what any others mean.
 *
 * States are stored in binary over planes of bits: bit n of a state is in plane n. */
#pragma once

#include "base/common.h"

enum { MAX_STATES = 256 };

/* A state takes 8 planes at most, and an engine may store it in one more. */
enum { MAX_PLANES = 9 };

static inline int planes_for_states(int states)
{
    return 32 - __builtin_clz((unsigned)states - 1);
}

/* What each state becomes, as when cells pass from one rule to another. The dead stay dead. */
typedef struct {
    uint8_t to[MAX_STATES];
    int planes; /* That the new states need. */
} StateMap;

/* For two states: every cell that is not dead is alive. */
static inline StateMap states_all_alive(void)
{
    StateMap map = {.planes = 1};
    for (int state = 1; state < MAX_STATES; state++)
        map.to[state] = 1;
    return map;
}
