/* How something that repeats does so. */
#pragma once

#include "base/text.h"
#include "cells/geometry.h"

typedef enum { KIND_EMPTY, KIND_STILL_LIFE, KIND_OSCILLATOR, KIND_SPACESHIP, KIND_UNKNOWN } Kind;

typedef struct {
    int period;  /* 0 if it is not known to repeat. */
    Point shift; /* In a period. */
} Motion;

static inline bool motion_equal(Motion a, Motion b)
{
    return a.period == b.period && a.shift.x == b.shift.x && a.shift.y == b.shift.y;
}

Kind motion_kind(Motion motion);
const char *kind_name(Kind kind);

/* "c/4 diagonal". It must move. */
Phrase motion_velocity(Motion motion);

/* "spaceship, period 4, c/4 diagonal" */
Phrase motion_description(Motion motion);

/* "xq4_", or "ov_q4" for what is too large to have more of a code. */
Phrase apgcode_prefix(Motion motion, Digits population, bool is_oversized);
