/* HashLife's recursion. The middle of a square, some time later, depends on that square alone, so
 * it is worked out once and remembered. */
#pragma once

#include "engines/hash/node_store.h"

typedef enum { LEAP_DONE, LEAP_STOPPED, LEAP_FAILED } LeapOutcome;

/* Advances the root by 2^exponent generations, or else leaves it as it was. The same leap again
 * goes on from where it was stopped. */
LeapOutcome store_leap(NodeStore *store, int exponent, Stop stop, Error *error);
