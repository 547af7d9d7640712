/* Decides between the sparse and the hash engine, from what each has cost.
 *
 * The sparse engine's cost is steady, and so can be foreseen. The hash engine's cannot: it may be
 * slower for a while, and then a million times faster. So the hash engine gets trials, in which it
 * may fall behind by an allowance, and the allowances add up to a small share of the whole run. */
#pragma once

#include "base/number.h"
#include "platform/machine.h"

/* A zeroed EngineSelector is ready for a run that starts on the sparse engine. */
typedef struct {
    Seconds
        pace; /* Of the sparse engine, per generation: measured, or else guessed from the size. */
    Seconds spent;
    Seconds wasted; /* In trials that failed. */
    int failures;
    Seconds next_trial; /* When so much has been spent. */

    Seconds allowance, behind; /* In the present trial. */
    Generation last_leap;
} EngineSelector;

/* For a run that starts on the hash engine, with a pattern of so many blocks. */
void selector_start_on_hash(EngineSelector *selector, double blocks);

void selector_note_sparse(EngineSelector *selector, Generation done, Seconds time);
void selector_note_hash(EngineSelector *selector, Generation done, Seconds time);

/* Whether to start a trial now, given the memory that the sparse engine has. */
bool selector_starts_trial(EngineSelector *selector, Generation left, size_t bytes);

/* How long the next leap may take before it loses the trial. */
Seconds selector_patience(const EngineSelector *selector, Generation left);

bool selector_trial_is_lost(const EngineSelector *selector);

/* After a lost trial: whether a pattern of so many blocks is worth unpacking into tiles. */
bool selector_favours_return(const EngineSelector *selector, double blocks);

/* One of these follows a lost trial, or one that could not start. */
void selector_end_trial(EngineSelector *selector);
void selector_extend_trial(EngineSelector *selector, double blocks);
