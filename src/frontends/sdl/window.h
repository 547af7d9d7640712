/* The desktop window: SDL's side of the interface. */
#pragma once

#include "ui/front_end.h"

typedef struct {
    Settings settings; /* A zero size or scale is chosen to suit the display. */
    bool fullscreen;
    ShowSetup show;
} WindowSetup;

/* It stays hidden until there is something to show. */
bool window_open(FrontEnd *front_end, const WindowSetup *setup, Error *error);

/* Shows the screensaver in another program's window, for as long as that is there. */
bool window_run_hosted(unsigned long host, const ShowSetup *show, Error *error);
