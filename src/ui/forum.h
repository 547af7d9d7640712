/* Opening what was copied from a forum. */
#pragma once

#include "ui/app.h"

/* These are commands. The first asks which, if there are several patterns. */
void forum_open_clipboard(App *app, int unused);
void forum_paste(App *app, int unused);
