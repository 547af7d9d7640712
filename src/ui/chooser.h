/* The desktop's own file chooser, run as another program so that the window goes on. */
#pragma once

#include "base/path.h"
#include "platform/clock.h"
#include "platform/process.h"

/* A zeroed Chooser is closed. */
typedef struct {
    Process process;
    bool is_open; /* Or about to be. */
    bool is_saving;
    Seconds started;
    Path answer;
} Chooser;

/* For one whose purpose is set. It looks for the program on a disk. False if the desktop has none.
 */
bool chooser_start(Chooser *chooser, const char *start);

typedef enum { CHOOSER_WAITING, CHOOSER_CHOSE, CHOOSER_CANCELLED, CHOOSER_FAILED } ChooserState;

/* It is closed afterwards, unless it is still waiting. */
ChooserState chooser_poll(Chooser *chooser);

void chooser_close(Chooser *chooser);
