#include "engines/engine_selector.h"

#include <math.h>

/* Of the time spent, and of that foreseen, which is far less sure: most chaos dies down. */
static const double SHARE_OF_PAST = 0.08;
static const double SHARE_OF_FUTURE = 0.005;
/* An allowance is at most this more than the time spent, in case the chaos is about to die down. */
static const Seconds FIRST_ALLOWANCE = 0.5;
/* A shorter trial, or one over fewer generations, would show nothing. */
static const Seconds LEAST_ALLOWANCE = 0.002;
enum { LEAST_GENERATIONS = 8, MOST_DOUBLINGS = 4 };

/* Rough costs. Only their order of magnitude matters. */
static const Seconds ROUND_TRIP_PER_BYTE = 2e-9;
static const Seconds UNPACKING_PER_BLOCK = 3e-6;
static const Seconds GENERATION_PER_BLOCK = 4e-8;

void referee_start_on_hash(Referee *referee, double blocks)
{
    *referee = (Referee){.pace = blocks * GENERATION_PER_BLOCK, .allowance = FIRST_ALLOWANCE};
}

void referee_note_sparse(Referee *referee, Generation done, Seconds time)
{
    referee->spent += time;
    /* A piece may be slow because the machine was busy, but is never fast by accident. */
    Seconds pace = time / (double)MAX(done, 1);
    referee->pace = referee->pace > 0 ? MIN(pace, 1.5 * referee->pace) : pace;
}

void referee_note_hash(Referee *referee, Generation done, Seconds time)
{
    referee->spent += time;
    referee->behind = MAX(referee->behind + time - (double)done * referee->pace, 0);
    referee->last_leap = done > 0 ? done : referee->last_leap;
}

bool referee_starts_trial(Referee *referee, Generation left, size_t bytes)
{
    Seconds share = SHARE_OF_PAST * referee->spent + SHARE_OF_FUTURE * referee->pace * (double)left;
    referee->allowance = MIN(share - referee->wasted, FIRST_ALLOWANCE + referee->spent);
    referee->behind = (double)bytes * ROUND_TRIP_PER_BYTE;
    referee->last_leap = 0;
    return left >= LEAST_GENERATIONS && referee->spent >= referee->next_trial &&
           referee->allowance >= LEAST_ALLOWANCE + 5 * referee->behind;
}

Seconds referee_patience(const Referee *referee, Generation left)
{
    double next_leap = (double)MIN(2 * referee->last_leap + 1, left);
    return referee->allowance - referee->behind + next_leap * referee->pace;
}

bool referee_trial_is_lost(const Referee *referee)
{
    return referee->behind > referee->allowance;
}

bool referee_favours_return(const Referee *referee, double blocks)
{
    return blocks * UNPACKING_PER_BLOCK <= referee->allowance;
}

void referee_end_trial(Referee *referee)
{
    referee->wasted += referee->behind;
    referee->failures++;
    Seconds wait = ldexp(referee->allowance, MIN(referee->failures, MOST_DOUBLINGS));
    referee->next_trial = referee->spent + wait;
}

void referee_extend_trial(Referee *referee, double blocks)
{
    referee->pace = MAX(referee->pace, blocks * GENERATION_PER_BLOCK);
    referee->allowance *= 2;
    referee->behind = 0;
}
