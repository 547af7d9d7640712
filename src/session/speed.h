/* How fast time is meant to pass. */
#pragma once

#include "base/number.h"

typedef struct {
    double rate; /* Generations a second; INFINITY is flat out. */
} Speed;

#define SPEED_DEFAULT ((Speed){.rate = 15})

/* The next rung of the ladder of speeds, or the same speed at its end. */
Speed speed_faster(Speed speed);
Speed speed_slower(Speed speed);

bool speed_equal(Speed a, Speed b);
