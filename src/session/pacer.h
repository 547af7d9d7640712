/* Says when steps are due, by the clock alone: the frame rate has no part in it. */
#pragma once

#include "platform/clock.h"
#include "session/speed.h"

typedef struct {
    Speed speed;
    Seconds since; /* The time up to which generations have been done. */

    Seconds measured_since;
    Generation measured_from;
    double achieved; /* Generations a second; 0 until it has been measured. */
} Pacer;

/* Starts afresh, owing nothing. */
void pacer_start(Pacer *pacer, Generation generation, Seconds now);

/* Keeps the part of a step's wait that has passed. */
void pacer_set_speed(Pacer *pacer, Speed speed, Generation generation, Seconds now);

/* Takes a time in which the game stood still off the clock. */
void pacer_skip(Pacer *pacer, Seconds time);

/* When the next step is due. */
Seconds pacer_next(const Pacer *pacer);

void pacer_record(Pacer *pacer, Generation done, Seconds now);

/* Brings `achieved` up to date. */
void pacer_measure(Pacer *pacer, Generation generation, Seconds now);
