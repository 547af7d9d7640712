/* Turns the bytes that a terminal sends into the interface's events. */
#pragma once

#include "ui/ui.h"

/* The interface sees a character as this many pixels: one for each dot of a braille pattern. */
enum { DOTS_ACROSS = 2, DOTS_DOWN = 4 };

typedef struct {
    int count;
    Event events[2]; /* A letter is both a key and text. Their texts point into this struct. */
    char key[24], text[8];
} Decoded;

/* Gives how many of the bytes it used: none if they are the start of something unfinished, unless
 * it is told that no more are coming. */
size_t keys_decode(const char *bytes, size_t length, bool is_all, Decoded *decoded);
