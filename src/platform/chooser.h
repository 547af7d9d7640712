/* The desktop's own file chooser, which runs beside the window so that that goes on. */
#pragma once

#include "base/path.h"

/* A zeroed Chooser is closed. */
typedef struct {
    struct SystemChooser *system; /* NULL unless it has been started. */
    bool is_open;                 /* Or about to be. */
    bool is_saving;
    Path answer;
} Chooser;

/* For one whose purpose is set. It may wait for a disk. False if the desktop has none.
 */
bool chooser_start(Chooser *chooser, const char *start);

typedef enum { CHOOSER_WAITING, CHOOSER_CHOSE, CHOOSER_CANCELLED, CHOOSER_FAILED } ChooserState;

/* It is closed afterwards, unless it is still waiting. */
ChooserState chooser_poll(Chooser *chooser);

void chooser_close(Chooser *chooser);
