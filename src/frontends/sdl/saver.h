/* Puts the screensaver on every monitor, or in a window that xscreensaver lends. */
#pragma once

#include "frontends/sdl/painter.h"
#include "screensaver/show.h"

/* `window` should be filling its display already. Other displays get windows of their own until
 * the user ends the show, and `*quits` says whether they asked to quit as well. */
bool saver_run(SDL_Window *window, Painter *painter, const ShowSetup *setup, bool *quits,
               Error *error);

/* Returns when the host's window is gone, and is otherwise ended by a signal. Video must be
 * started. */
bool saver_run_hosted(unsigned long host, const ShowSetup *setup, Error *error);
