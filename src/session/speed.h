/* How fast time is meant to pass: at a set rate, then flat out, then in ever larger leaps. */
#pragma once

#include "base/number.h"
#include "base/text.h"

typedef struct {
    double rate; /* Generations a second; INFINITY is flat out. */
    int leap;    /* If it is not 0, each step is 2^leap generations. */
} Speed;

#define SPEED_DEFAULT ((Speed){.rate = 15})

/* Reads a rate, or max. */
bool speed_parse(const char *text, double *rate, Error *error);

/* The next rung of the ladder of speeds, or the same speed at its end. From flat out it goes to the
 * first leap that would beat the `achieved` rate. */
Speed speed_faster(Speed speed, double achieved);
Speed speed_slower(Speed speed);

/* The generations in one step. It is a power of two, and the same from step to step, since that is
 * what the hash engine's memory is good for. */
Generation speed_step(Speed speed);

/* The ladder up to flat out, laid along a line from 0 to 1. A share gives the nearest rung. */
double speed_share(Speed speed);
Speed speed_at(double share);
