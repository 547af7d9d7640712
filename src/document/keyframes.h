/* Copies of a universe's cells at past generations: thick near the present, and thinner with age.
 */
#pragma once

#include "cells/pattern.h"

enum { MOST_KEYFRAMES = 200 };

typedef struct {
    uint64_t era; /* Later eras have higher numbers. */
    Generation era_start, generation;
    Pattern *pattern;
} Keyframe;

/* Start with the budget set and the rest zero. */
typedef struct {
    size_t budget, bytes;
    int count;
    Keyframe frames[MOST_KEYFRAMES + 1]; /* In order. */
} Keyframes;

/* Takes over its pattern, and thins out the others as if it were the present. */
void keyframes_add(Keyframes *keyframes, Keyframe added);

/* The latest of that era that is not after `generation`, or NULL. */
const Keyframe *keyframes_find(const Keyframes *keyframes, uint64_t era, Generation generation);

void keyframes_forget_era(Keyframes *keyframes, uint64_t era);
