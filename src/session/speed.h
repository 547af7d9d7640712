/* How fast time is meant to pass: at a set rate, then flat out, then in ever larger leaps. */
#pragma once

#include "base/number.h"
#include "base/text.h"

typedef struct {
    double rate; /* Steps a second; INFINITY is flat out. */
    int leap;    /* If it is not 0, 2^leap steps are taken at once. */
    Generation
        step; /* In generations, if the user has chosen one; otherwise 0, which stands for 1. */
} Speed;

#define SPEED_DEFAULT ((Speed){.rate = 15})

static inline Generation speed_step(Speed speed)
{
    return MAX(speed.step, 1);
}

static inline Speed speed_without_step(Speed speed)
{
    speed.step = 0;
    return speed;
}

static inline double speed_in_generations(Speed speed)
{
    return speed.rate * (double)speed_step(speed);
}

/* Reads a rate, or max. */
bool speed_parse(const char *text, double *rate, Error *error);

/* These and speed_at() leave the step out. The next rung of the ladder of speeds, or the same speed
 * at its end. From flat out it goes to the first leap that would beat the `achieved` rate. */
Speed speed_faster(Speed speed, double achieved);
Speed speed_slower(Speed speed);

/* The generations that are run at once. It is a power of two of steps, and the same from one time
 * to the next, since that is what the hash engine's memory is good for. */
Generation speed_stride(Speed speed);

/* The ladder up to flat out, laid along a line from 0 to 1. A share gives the nearest rung. */
double speed_share(Speed speed);
Speed speed_at(double share);
