/* Decides between the sparse and the hash engine, by the time that each takes.
 *
 * The sparse engine's cost for a generation is steady, so it is the yardstick: the `pace`. The hash
 * engine's cannot be foreseen: it may be slower for a while, and then a million times faster. So:
 *
 *  1. A run starts on the sparse engine, and its pace is measured.
 *  2. From time to time the cells move to the hash engine for a trial, with an `allowance`.
 *  3. In a trial, `behind` is how much longer the hash engine has taken than the sparse one would
 *     have. While that is within the allowance the trial goes on, which may be for ever.
 *  4. Otherwise the trial is lost. The cells move back, and the wait for the next one doubles. If
 *     they have grown too many to move back, the trial goes on with twice the allowance.
 *
 * The allowances add up to a small share of the run, so lost trials cost little. */
#pragma once

#include "base/number.h"
#include "platform/clock.h"

/* A zeroed EngineSelector is ready for a run that starts on the sparse engine. */
typedef struct {
    Seconds pace;   /* Guessed from the size, until it is measured. */
    Seconds spent;  /* On both engines. */
    Seconds wasted; /* In lost trials. */
    int failures;
    Seconds next_trial; /* When so much has been spent. */

    /* Of the present trial. */
    Seconds allowance, behind;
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
