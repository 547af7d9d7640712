/* What the panels are made of, so that they all look alike. */
#pragma once

#include "ui/state.h"

/* In units of layout. */
enum { MARGIN = 12, PADDING = 14, LINE_HEIGHT = 20, BAR_HEIGHT = 32, TEXT_SIZE = 13 };

/* A box of that size, midway across the screen. */
Box centred_box(const Ui *ui, int top, int width, int height);

/* The same, just above the status line. */
Box message_box(const Ui *ui, int width, int height);

/* 1,234,567, or 1.2345×10¹⁸ if that would be too long. */
Digits readable(Digits plain);

/* With all digits equally wide, so that a changing number does not jitter. */
int draw_figures(const Ui *ui, Canvas *canvas, Box line, const char *text);

void draw_panel(const Ui *ui, Canvas *canvas, Box box);

/* These start at the left of `line`, and give the width that they take. With a canvas whose opacity
 * is 0 they only measure. */
int draw_label(const Ui *ui, Canvas *canvas, Box line, const char *text, Colour colour);
int draw_key(const Ui *ui, Canvas *canvas, Box line, const char *key);
int draw_keys(const Ui *ui, Canvas *canvas, Box line, const Command *command);

/* A canvas to measure with: nothing drawn on it is kept. */
Canvas ruler_for(const Canvas *canvas);

/* What is left of a line after its first `width` pixels. */
Box box_after(Box line, int width);
