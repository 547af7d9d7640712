#include "view/effects_limit.h"

/* The rest of a thirtieth of a second is for the rest of the frame's work. Waiting for a screen of
 * 50 Hz or more is quicker than this. */
static const Seconds SLOW_FRAME = 0.03;

/* Effects go when frames have been late by so much in all, so that a soup's crowded first seconds
 * are borne. One frame, which may have waited for anything, counts for only a part of that. */
static const Seconds LONGEST_COUNTED = 0.15, SLOWNESS_BORNE = 0.8;
static const Seconds FIRST_PATIENCE = 15;

Effects effects_limit_update(EffectsLimit *limit, Seconds start, Seconds end)
{
    Seconds spent = MIN(end - start, LONGEST_COUNTED);
    limit->slowness = MAX(limit->slowness + spent - SLOW_FRAME, 0);
    if (limit->slowness > SLOWNESS_BORNE && limit->effects != EFFECTS_NONE) {
        limit->effects++;
        limit->slowness = 0;
        limit->patience = MAX(2 * limit->patience, FIRST_PATIENCE);
        limit->retry_at = end + limit->patience;
    } else if (limit->effects != EFFECTS_ALL && limit->slowness == 0 && end >= limit->retry_at) {
        limit->effects--;
        limit->retry_at = end + limit->patience;
    }
    return limit->effects;
}
