/* A grid of coloured characters, which sends the terminal only those that have changed. */
#pragma once

#include "base/text.h"
#include "frontends/terminal/dots.h"

typedef enum { DEPTH_NONE, DEPTH_256, DEPTH_TRUE } Depth;

typedef struct {
    uint32_t character;
    Colour ink, paper;
} Glyph;

typedef struct {
    Depth depth;
    bool has_unicode;
    Size size;
    Glyph *wanted, *shown;
    DotMap dots;
} Screen;

/* It has no size yet. What the terminal can show is judged from the environment. */
Screen screen_create(void);
void screen_release(Screen *screen);

/* Forgets what is shown, so that all of it is sent again. */
bool screen_reset(Screen *screen, Size size, Error *error);

/* Fills as many rows as the layer's camera has: with half blocks, or with braille for cells too
 * small for them. */
bool screen_put_layer(Screen *screen, const Layer *layer, Error *error);
void screen_put_line(Screen *screen, int row, const char *text, Colour ink, Colour paper);
void screen_flush(Screen *screen);
