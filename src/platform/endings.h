/* Turns the system's request to end, such as a signal, into a call on another thread: so that work
 * and settings can be kept first. A second request ends the program at once. */
#pragma once

#include <stdbool.h>

void endings_watch(void (*tell)(void));
bool endings_have_come(void);
void endings_stop_watching(void);

/* If one has come, this ends the program in the way that it would have ended. */
void endings_obey(void);
