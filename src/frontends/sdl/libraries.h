/* SDL brings in some fifty other libraries, and loading them takes longer than many a whole run. So
 * where it can, the program loads SDL only when it needs a window. */
#pragma once

#include "base/error.h"

#ifdef LOADS_SDL_LATE

/* Nothing of SDL's may be called until this has succeeded. */
bool load_sdl(Error *error);

#else

static inline bool load_sdl(Error *error)
{
    (void)error;
    return true;
}

#endif
