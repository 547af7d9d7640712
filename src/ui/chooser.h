/* The desktop's own file chooser, run as another program so that the window goes on. */
#pragma once

#include "platform/places.h"

#include <sys/types.h>

/* A zeroed Chooser is closed. */
typedef struct {
    pid_t process;
    int pipe;
    bool is_saving;
    Path answer;
    size_t length;
} Chooser;

/* False if the desktop has none. */
bool chooser_open(Chooser *chooser, bool is_saving, const char *start);

typedef enum { CHOOSER_WAITING, CHOOSER_CHOSE, CHOOSER_CANCELLED, CHOOSER_FAILED } ChooserState;

/* For one that is open. It is closed afterwards, unless it is still waiting. */
ChooserState chooser_poll(Chooser *chooser);
void chooser_close(Chooser *chooser);
