/* Decodes the runs of an RLE file, such as "bo$2bo$3o!", into a pattern whose origin is (0, 0). */
#pragma once

#include "life/pattern.h"

enum { RUNS_SHORT = 16, RUNS_STRETCH = 1024 };

/* Start with `pattern` set and the rest zero. */
typedef struct {
    Pattern *pattern;
    bool ended; /* The closing '!' has been read. */

    Wide count; /* The digits read since the last run. */
    /* The stretch of row `y` that has not yet gone to the pattern: `length` cells from `x`, which
     * is at the edge of a block, one to a byte. */
    Position x, y;
    unsigned length;
    uint8_t cells[RUNS_STRETCH + RUNS_SHORT + BLOCK_SIDE];
} Runs;

/* Whether a line is enough like runs to be taken for them without a header. */
bool runs_look_likely(const char *line);

/* A count may carry on from one line to the next. */
bool runs_read(Runs *runs, const char *line, Error *error);

/* For a text that stops without a '!'. */
bool runs_finish(Runs *runs, Error *error);
