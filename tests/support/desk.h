/* A game and its interface with no display and no thread, on a clock that the test moves. */
#pragma once

#include "support/pictures.h"
#include "ui/state.h"

typedef struct {
    Session *session;
    Ui *ui;
    Canvas canvas;
    char clipboard[1 << 16];
    bool has_quit;
} Desk;

extern Desk desk;

/* For the desks opened after it is set. */
extern const Engine *desk_engine;

/* Paused, in a window of that size. */
void desk_open(Universe *universe, int width, int height, double scale);

/* The same at 800x600, with the picture's top-left cell at the origin. */
void desk_open_on(const char *rule, const char *picture);
void desk_close(void);

void desk_send(Event event);
void desk_key(const char *key);
void desk_type(const char *text);
void desk_click(Spot spot);
void desk_drag(Spot from, Spot to, bool with_shift);

/* As from the palette. */
void desk_command(const char *name);
long desk_generation(void);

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
