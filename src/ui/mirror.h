/* Drawing in one of the soups' symmetries. */
#pragma once

#include "ui/app.h"
#include "ui/widgets/pen.h"

/* This is a command. The middle is the selection's, or else the view's. */
void ask_for_mirror(App *app, int unused);

/* Shows where the middle and any mirrors are. */
void mirror_draw(const App *app, Pen pen);
