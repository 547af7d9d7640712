/* A game and its interface with no display and no thread, on a clock that the test moves. */
#pragma once

#include "support/pictures.h"
#include "ui/state.h"

typedef struct {
    Session *session;
    Ui *ui;
    Canvas canvas;
    char clipboard[4096];
    bool has_quit;
} Desk;

extern Desk desk;

/* Paused, in a window of that size. */
void desk_open(Universe *universe, int width, int height, double scale);
void desk_close(void);

void desk_send(Event event);
void desk_key(const char *key);
void desk_click(Spot spot);

/* Lets the game and the interface catch up with each other, and draws. */
void desk_settle(void);

/* Passes time in frames of the given length. */
void desk_wait(Seconds time, Seconds frame);

/* The middle of a cell, on screen. */
Spot desk_spot(Position x, Position y);

/* The live cells, as the interface has them. */
const char *desk_picture(void);

/* All the text on screen, run together. */
const char *desk_text(void);
