#include "engines/repeat.h"

#include "base/random.h"
#include "cells/reshape.h"

uint64_t fingerprint_with(uint64_t fingerprint, Wide number)
{
    uint64_t low = random_next(&(Random){fingerprint ^ (uint64_t)number});
    return random_next(&(Random){low ^ (uint64_t)(number >> 64)});
}

static bool is_time_to_remember(const RepeatDetector *detector)
{
    long looks = detector->looks;
    if (detector->remembering == REMEMBER_RARELY)
        return (looks & (looks + 1)) == 0;
    if (detector->remembering == REMEMBER_RECENT)
        return looks % REPEAT_RECENT_LOOKS == 0;
    return !detector->has_remembered;
}

bool repeat_look(RepeatDetector *detector, Generation generation, uint64_t fingerprint,
                 Error *error)
{
    bool repeats = detector->has_remembered && fingerprint == detector->fingerprint &&
                   generation > detector->generation;
    bool remembers = is_time_to_remember(detector);
    detector->looks++;

    Pattern *cells = NULL;
    if (detector->copy_cells && (repeats || remembers)) {
        cells = detector->copy_cells(detector->context, error);
        if (!cells || (repeats && !patterns_are_alike(detector->cells, cells, &repeats, error))) {
            pattern_destroy(cells);
            return false;
        }
    }
    if (repeats)
        detector->period = generation - detector->generation;
    if (repeats || !remembers) {
        pattern_destroy(cells);
        return true;
    }
    pattern_destroy(detector->cells);
    detector->has_remembered = true;
    detector->generation = generation;
    detector->fingerprint = fingerprint;
    detector->cells = cells;
    return true;
}

void repeat_forget(RepeatDetector *detector)
{
    pattern_destroy(detector->cells);
    *detector = (RepeatDetector){.remembering = detector->remembering,
                                 .copy_cells = detector->copy_cells,
                                 .context = detector->context};
}
