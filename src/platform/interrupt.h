/* Ctrl+C, and the system's requests to end, as a cancel flag: so that long work can clean up after
 * itself. Signals are the whole process's, so this module has state of its own. */
#pragma once

#include "base/cancel.h"

/* From now on these request the flag. One that comes while it is requested ends the program at
 * once. Calling this again withdraws a Ctrl+C, so that the next piece of work gets its own. */
const Cancel *interrupt_catch(void);

/* Whether the program has been told to end, as by SIGTERM, and not merely to stop its work. */
bool interrupt_is_final(void);

/* If it has, this ends it in the way that it would have ended. */
void interrupt_obey(void);
