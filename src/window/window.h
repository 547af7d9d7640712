/* The desktop window: SDL's side of the interface. */
#pragma once

#include "ui/ui.h"

typedef struct Window Window;

/* A zero size or scale is chosen to suit the display. */
typedef struct {
    int width, height;
    bool fullscreen;
    double scale;
} WindowSetup;

/* It stays hidden until there is something to show. */
Window *window_open(const WindowSetup *setup, Error *error);
void window_close(Window *window);

/* Fills in the host, the size and the scale. */
void window_describe(Window *window, UiSetup *setup);

/* A SessionWaker, whose context is the window. */
void window_wake(void *window);

/* For a Watch on the reading of the first pattern: if that takes long, it shows the window, and
 * lets the user quit. */
bool window_wait(void *window);
bool window_is_quitting(const Window *window);

/* Returns when the user quits. */
void window_run(Window *window, Ui *ui);
