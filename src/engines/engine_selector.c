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

void selector_start_on_hash(EngineSelector *selector, double blocks)
{
    *selector =
        (EngineSelector){.pace = blocks * GENERATION_PER_BLOCK, .allowance = FIRST_ALLOWANCE};
}

void selector_note_sparse(EngineSelector *selector, Generation done, Seconds time)
{
    selector->spent += time;
    /* A piece may be slow because the machine was busy, but is never fast by accident. */
    Seconds pace = time / (double)MAX(done, 1);
    selector->pace = selector->pace > 0 ? MIN(pace, 1.5 * selector->pace) : pace;
}

void selector_note_hash(EngineSelector *selector, Generation done, Seconds time)
{
    selector->spent += time;
    selector->behind = MAX(selector->behind + time - (double)done * selector->pace, 0);
    selector->last_leap = done > 0 ? done : selector->last_leap;
}

bool selector_starts_trial(EngineSelector *selector, Generation left, size_t bytes)
{
    Seconds share =
        SHARE_OF_PAST * selector->spent + SHARE_OF_FUTURE * selector->pace * (double)left;
    selector->allowance = MIN(share - selector->wasted, FIRST_ALLOWANCE + selector->spent);
    selector->behind = (double)bytes * ROUND_TRIP_PER_BYTE;
    selector->last_leap = 0;
    return left >= LEAST_GENERATIONS && selector->spent >= selector->next_trial &&
           selector->allowance >= LEAST_ALLOWANCE + 5 * selector->behind;
}

Seconds selector_patience(const EngineSelector *selector, Generation left)
{
    double next_leap = (double)MIN(2 * selector->last_leap + 1, left);
    return selector->allowance - selector->behind + next_leap * selector->pace;
}

bool selector_trial_is_lost(const EngineSelector *selector)
{
    return selector->behind > selector->allowance;
}

bool selector_favours_return(const EngineSelector *selector, double blocks)
{
    return blocks * UNPACKING_PER_BLOCK <= selector->allowance;
}

void selector_end_trial(EngineSelector *selector)
{
    selector->wasted += selector->behind;
    selector->failures++;
    Seconds wait = ldexp(selector->allowance, MIN(selector->failures, MOST_DOUBLINGS));
    selector->next_trial = selector->spent + wait;
}

void selector_extend_trial(EngineSelector *selector, double blocks)
{
    selector->pace = MAX(selector->pace, blocks * GENERATION_PER_BLOCK);
    selector->allowance *= 2;
    selector->behind = 0;
}
