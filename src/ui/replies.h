/* Takes in what the session has sent: its latest frame, and all of its messages. */
#pragma once

#include "ui/app.h"

/* `first_zoom` is for the first frame; 0 fits the pattern. */
void replies_take_frame(App *app, double first_zoom);

void replies_take_messages(App *app);
