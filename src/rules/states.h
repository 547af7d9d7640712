/* How a cell's state is spread over planes of bits.
 *
 * State 0 is dead and 1 is alive. Under a Generations rule, 2 and up are dying. Plane 0 says
 * whether a cell is alive, which is all that its neighbours need to know. The other planes hold, in
 * binary, how many generations it has been dying. */
#pragma once

#include "base/common.h"

enum { MAX_STATES = 256, MAX_PLANES = 9 };

/* Bit n of the result is the state's bit in plane n. */
static inline unsigned state_to_planes(int state)
{
    return state < 2 ? (unsigned)state : (unsigned)(state - 1) << 1;
}

static inline int state_from_planes(unsigned planes)
{
    return planes < 2 ? (int)planes : (int)(planes >> 1) + 1;
}

static inline int planes_for_states(int states)
{
    return 32 - __builtin_clz(state_to_planes(states - 1));
}
