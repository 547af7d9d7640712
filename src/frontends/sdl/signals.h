/* Turns a signal to end into a request to quit, so that work and settings are kept. SDL's own
 * handlers do not wake a window that is waiting. A second signal ends the program at once. */
#pragma once

#include <stdbool.h>

/* SDL's events must be running. */
void signals_watch(void);

bool signals_have_come(void);

/* Gives the signal that came, or 0. */
int signals_stop_watching(void);
