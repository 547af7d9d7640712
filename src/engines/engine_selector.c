#include "engines/engine_selector.h"

#include "base/common.h"

#include <math.h>

/* Of the time spent; of that foreseen, which is far less sure; and of that again, for a hash engine
 * that nearly keeps pace. */
static const double SHARE_OF_PAST = 0.08, SHARE_OF_FUTURE = 0.03, SHARE_IF_CLOSE = 0.3;

/* By those shares alone, a run of under a second would move only near its end. So, unless it is a
 * soup, it earns this much more of the time foreseen beyond what nobody would notice, and never
 * more than that. */
static const double SHARE_OF_SHORT_RUN = 0.25;
static const Seconds UNNOTICED = 0.05;

/* A pattern that grows fast would soon cost more to move than it has earned. So it earns this much
 * each time that its tiles double, from this size on. */
static const Seconds EARNED_BY_DOUBLING = 0.005;
static const double LEAST_BYTES = 128 * 1024;

/* An allowance is at most this more than the time spent, in case the chaos is about to die down. */
static const Seconds FIRST_ALLOWANCE = 0.3;

/* The hash engine is ahead, or far ahead, when it takes less than this share of the sparse one's
 * time. */
static const double AHEAD = 0.7, FAR_AHEAD = 0.4;

/* A shorter trial, or one over fewer generations, would show nothing. */
static const Seconds LEAST_ALLOWANCE = 0.001, FIRST_REVIEW = 0.05;
enum { LEAST_GENERATIONS = 8, MOST_DOUBLINGS = 4 };

/* The first stints are slowed by fresh memory and the start of threads, and are no yardstick. Only
 * a pattern whose tiles have already doubled cannot wait for better ones. */
enum { LEAST_STINTS = 3 };

/* Rough costs. Only their order of magnitude matters. */
static const Seconds MOVING_PER_BYTE = 2e-9, UNPACKING_PER_BLOCK = 3e-6,
                     GENERATION_PER_BLOCK = 5e-9;
static const double TILE_BYTES_PER_BLOCK = 3000;

/* Time has grown as some power of the age, and is taken to go on so, though never very steeply. */
static Seconds foreseen(const EngineSelector *selector, Generation left)
{
    double age = MAX(selector->age, 1);
    double power = CLAMP(selector->pace * age / MAX(selector->notional, 1e-9), 0.5, 1.5);
    return selector->pace * age / power * (pow(1 + (double)left / age, power) - 1);
}

/* How many times as long as the sparse engine the hash one takes. */
static double slowness(const EngineSelector *selector)
{
    return selector->recent_pace > 0 ? selector->recent_pace / selector->pace : INFINITY;
}

static Seconds allowance(const EngineSelector *selector, Generation left)
{
    double share = SHARE_OF_FUTURE + SHARE_IF_CLOSE / pow(MAX(slowness(selector), 1), 2);
    Seconds future = foreseen(selector, left);
    Seconds most_extra = selector->is_soup ? 0 : MIN(selector->spent, UNNOTICED);
    Seconds extra = CLAMP(SHARE_OF_SHORT_RUN * (future - UNNOTICED), 0, most_extra);
    Seconds earned = SHARE_OF_PAST * selector->spent + share * future + extra +
                     EARNED_BY_DOUBLING * selector->doublings;
    return CLAMP(earned - selector->wasted, 0, FIRST_ALLOWANCE + selector->spent) + selector->grace;
}

static void note(EngineSelector *selector, Stint stint)
{
    selector->spent += stint.time;
    selector->age += (double)stint.done;
    selector->notional += (double)stint.done * selector->pace;
}

void selector_start_on_sparse(EngineSelector *selector, size_t bytes, bool is_soup)
{
    *selector =
        (EngineSelector){.first_bytes = MAX((double)bytes, LEAST_BYTES), .is_soup = is_soup};
}

bool selector_after_sparse(EngineSelector *selector, Stint stint, size_t bytes)
{
    /* A stint may be slow because the machine was busy, but is never fast by accident. */
    Seconds pace = MAX(stint.time, 1e-9) / (double)MAX(stint.done, 1);
    selector->pace = selector->pace > 0 ? MIN(pace, 1.5 * selector->pace) : pace;
    note(selector, stint);
    selector->bytes = (double)bytes;
    if (selector->first_bytes == 0)
        selector->first_bytes = MAX((double)bytes, LEAST_BYTES);
    selector->doublings = MAX(selector->doublings, log2((double)bytes / selector->first_bytes));
    selector->stints += selector->stints < LEAST_STINTS;
    bool can_judge = selector->stints == LEAST_STINTS || selector->doublings >= 1;
    return can_judge && stint.left >= LEAST_GENERATIONS &&
           selector->spent >= selector->next_trial &&
           allowance(selector, stint.left) >= LEAST_ALLOWANCE + 5 * MOVING_PER_BYTE * (double)bytes;
}

void selector_move_to_hash(EngineSelector *selector, Seconds time)
{
    selector->spent += time;
    selector->behind = time;
    selector->next_review = 4 * selector->spent + FIRST_REVIEW;
}

void selector_start_on_hash(EngineSelector *selector, double blocks)
{
    *selector = (EngineSelector){.pace = MAX(blocks, 1) * GENERATION_PER_BLOCK,
                                 .bytes = blocks * TILE_BYTES_PER_BLOCK,
                                 .grace = blocks * UNPACKING_PER_BLOCK};
    selector_move_to_hash(selector, 0);
}

/* A leap that is given up is wasted, so unless the hash engine is far ahead, none is more than a
 * small part of the run. */
Generation selector_leap(const EngineSelector *selector, Generation left)
{
    double most =
        slowness(selector) < FAR_AHEAD ? INFINITY : MAX((selector->age + (double)left) / 8, 64);
    Generation lowest_bit = left & -left;
    while ((double)lowest_bit > most)
        lowest_bit /= 2;
    return lowest_bit;
}

Seconds selector_patience(const EngineSelector *selector, Generation left)
{
    double leap =
        (double)MIN(2 * selector->longest_leap + LEAST_GENERATIONS, selector_leap(selector, left));
    return allowance(selector, left) - selector->behind + leap * selector->pace;
}

/* Remembering more may pay in a long run, but not in one that tiles would finish soon anyway. */
size_t selector_memory(const EngineSelector *selector, Generation left)
{
    bool may_pay = slowness(selector) < AHEAD || foreseen(selector, left) > 16 * selector->spent;
    return may_pay ? 0 : 40 * MEGABYTE + (size_t)(2 * selector->bytes);
}

bool selector_after_hash(EngineSelector *selector, Stint stint)
{
    note(selector, stint);
    selector->leap_time += stint.time;
    selector->behind += stint.time - (double)stint.done * selector->pace;
    selector->leapt += (double)stint.done;
    if (selector->behind <= 0)
        selector->behind = selector->leapt = 0;
    if (stint.done == 0)
        return selector_patience(selector, stint.left) <= 0;

    /* A short leap says little of how longer ones will go. */
    if (4 * stint.done >= MIN(selector->longest_leap, stint.left))
        selector->recent_pace = MAX(selector->leap_time, 1e-9) / (double)stint.done;
    selector->leap_time = 0;
    selector->longest_leap = MAX(selector->longest_leap, stint.done);
    bool is_in_doubt = selector->spent >= selector->next_review && slowness(selector) > 0.1;
    return selector->behind > allowance(selector, stint.left) || (is_in_doubt && stint.left > 0);
}

bool selector_can_measure(const EngineSelector *selector, double blocks, size_t bytes)
{
    Seconds affordable = MAX(selector->behind, SHARE_OF_PAST * selector->spent) + LEAST_ALLOWANCE;
    /* Tiles that would take much more memory must have much more to offer. */
    double memory = 2.0 * (double)bytes + 48.0 * MEGABYTE * (1 + selector->behind);
    return blocks * UNPACKING_PER_BLOCK <= affordable && blocks * TILE_BYTES_PER_BLOCK <= memory;
}

bool selector_after_review(EngineSelector *selector, Review review)
{
    Seconds pace =
        review.pace > 0 ? review.pace : MAX(selector->pace, review.blocks * GENERATION_PER_BLOCK);
    /* The pace changed at some time on the way. */
    Seconds correction = selector->leapt * (pace - selector->pace) / 2;
    selector->behind = MAX(selector->behind - correction, 0);
    selector->pace = pace;
    selector->bytes = review.blocks * TILE_BYTES_PER_BLOCK;
    selector->leapt = 0;
    selector->spent += review.time;
    selector->next_review = 4 * selector->spent + FIRST_REVIEW;

    /* With little left, it would only have to be reviewed again at once. */
    Seconds rest = selector->leap_time > 0 ? selector_patience(selector, review.left)
                                           : allowance(selector, review.left) - selector->behind;
    if (review.pace > 0 && rest < selector->behind / 4)
        return true;
    selector->grace += MAX(selector->behind / 2 + review.time - rest, 0);
    return false;
}

void selector_move_to_sparse(EngineSelector *selector)
{
    int failures = selector->failures + 1;
    *selector = (EngineSelector){
        .pace = selector->pace,
        .age = selector->age,
        .notional = selector->notional,
        .spent = selector->spent,
        .first_bytes = selector->first_bytes,
        .doublings = selector->doublings,
        .wasted = selector->wasted + selector->behind,
        .stints = selector->stints,
        .failures = failures,
        .is_soup = selector->is_soup,
        .next_trial = selector->spent + ldexp(selector->behind, MIN(failures, MOST_DOUBLINGS)),
    };
}
