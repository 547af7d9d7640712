/* Says how many generations are due, by the clock alone: the frame rate has no part in it. */
#pragma once

#include "base/machine.h"
#include "session/speed.h"

typedef struct {
    Speed speed;
    Seconds since;    /* The time up to which generations have been done. */
    Generation batch; /* About as many as can be done without keeping a request waiting. */

    Seconds measured_since;
    double measured_generations;
    double achieved; /* Generations a second; 0 until it has been measured. */
} Pacer;

/* Starts afresh, owing nothing. */
void pacer_start(Pacer *pacer, Speed speed, Seconds now);

/* How many generations to do now; perhaps none. */
Generation pacer_due(Pacer *pacer, Seconds now);

/* Records that `count` generations were done between two times. */
void pacer_record(Pacer *pacer, Generation count, Seconds began, Seconds ended);

/* When there will next be something to do. */
Seconds pacer_next(const Pacer *pacer);

/* The size of one step by hand: what a sixtieth of a second holds at this speed. */
Generation pacer_stride(const Pacer *pacer);
