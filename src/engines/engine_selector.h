/* Decides between the sparse and the hash engine, by the time that each takes. It has no clock of
 * its own, and knows only what it is told.
 *
 * The sparse engine's cost for a generation changes slowly, so it is the yardstick: the `pace`. The
 * hash engine's cannot be foreseen: it may be slower for a while, and then a million times faster.
 *
 *  1. On the sparse engine, an allowance builds up: a share of the time spent, and a smaller share
 *     of the time foreseen, and a little whenever the tiles double. Once it would pay for a move
 *     several times over, the cells move. So a pattern that is growing moves while it is small.
 *  2. On the hash engine, `behind` is how much longer it has taken than the sparse one would have.
 *     The nearer it is to keeping pace, the larger its allowance.
 *  3. When that is used up, and now and then anyway, there is a review: the pace is measured
 *     again, on a copy. If the hash engine is still too far behind, the copy takes over, and the
 *     loss is taken out of later allowances.
 *  4. While it merely keeps pace, in a run that is soon over, it is asked to use little memory.
 *
 * So all that is lost is a bounded share of the run, whichever engine is the better. */
#pragma once

#include "base/number.h"
#include "platform/clock.h"

typedef struct {
    Seconds pace;
    double age;       /* In generations. */
    Seconds notional; /* What they would all have taken on the sparse engine. */
    Seconds spent, wasted;
    double first_bytes, bytes, doublings; /* Of the tiles. */
    int stints, failures;
    bool is_soup;       /* It will die down, and cost far less than is foreseen. */
    Seconds next_trial; /* When so much has been spent. */

    /* Since the cells moved to the hash engine. */
    Seconds behind;
    Seconds grace;       /* More allowance, for when a review would cost too much. */
    Seconds leap_time;   /* Of the leap under way. */
    Seconds recent_pace; /* The hash engine's own; 0 before its first leap. */
    Generation longest_leap;
    double leapt; /* Generations since it was last level, or reviewed. */
    Seconds next_review;
} EngineSelector;

/* What has just been done, and how many generations are still wanted. */
typedef struct {
    Generation done, left;
    Seconds time;
} Stint;

/* --- On the sparse engine. `bytes` is the memory that it is using. */
void selector_start_on_sparse(EngineSelector *selector, size_t bytes, bool is_soup);

/* Gives whether to move. */
bool selector_after_sparse(EngineSelector *selector, Stint stint, size_t bytes);

/* For a move, and for a run that starts there with a pattern of so many blocks. */
void selector_move_to_hash(EngineSelector *selector, Seconds time);
void selector_start_on_hash(EngineSelector *selector, double blocks);

/* --- On the hash engine: how many generations to ask for, and how long to wait for them. */
Generation selector_leap(const EngineSelector *selector, Generation left);
Seconds selector_patience(const EngineSelector *selector, Generation left);

/* The memory that it should keep to if it can, or 0 if it may have all that it likes. */
size_t selector_memory(const EngineSelector *selector, Generation left);

/* Gives whether to review. */
bool selector_after_hash(EngineSelector *selector, Stint stint);

/* Whether a review can afford tiles for so many blocks, when the hash engine is using `bytes`. */
bool selector_can_measure(const EngineSelector *selector, double blocks, size_t bytes);

typedef struct {
    double blocks;
    Seconds pace; /* 0 if it was not measured. */
    Seconds time; /* That the review took. */
    Generation left;
} Review;

/* Gives whether the copy is to take over. */
bool selector_after_review(EngineSelector *selector, Review review);

/* Also for a move that has failed. */
void selector_move_to_sparse(EngineSelector *selector);
