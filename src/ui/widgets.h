/* What the panels are made of, so that they all look alike. */
#pragma once

#include "ui/state.h"

/* In units of layout. */
enum {
    MARGIN = 12,
    PADDING = 14,
    LINE_HEIGHT = 20,
    BAR_HEIGHT = 32,
    TEXT_SIZE = 13,
    TIMELINE_HEIGHT = 18,
    FIELD_HEIGHT = 30
};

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

int label_width(const Ui *ui, const Canvas *canvas, const char *text);

/* Cut short, if it is wider than the line. */
void draw_fitted(const Ui *ui, Canvas *canvas, Box line, const char *text, Colour colour);

/* Takes as much of `*rest` as fits: whole words if it can, else whole characters. */
Phrase take_line(const Ui *ui, const Canvas *canvas, const char **rest, int width);

typedef struct {
    int count, width;
    Phrase lines[8];
} Paragraph;

Paragraph wrap(const Ui *ui, const Canvas *canvas, const char *text, int width, int most_lines);

/* At the top of `room`. Gives the height that it takes. */
int draw_paragraph(const Ui *ui, Canvas *canvas, Box room, const Paragraph *paragraph,
                   Colour colour);

/* --- What answers to the mouse and the keys. */

void add_hotspot(Ui *ui, Hotspot hotspot);
bool is_hovered(const Ui *ui, Box box);
void draw_clickable(Ui *ui, Canvas *canvas, Hotspot hotspot, bool is_chosen);

/* A panel over all else, which a click outside closes. Gives the room within its rim. */
Box draw_modal(Ui *ui, Canvas *canvas, Box box, int rim);

/* The interface's one field, at the top of `room`. */
void draw_field(const Ui *ui, Canvas *canvas, Box room, const char *if_empty);

/* Just right of `room`, unless all is shown. */
void draw_scrollbar(const Ui *ui, Canvas *canvas, Box room, int first, int shown, int all);

/* How far down a key moves through a list; 0 if it is not that kind of key. */
int rows_for_key(const char *key);

/* For a modal. Its drawing must keep `scrolled` within its end. */
void scroll_by_rows(Ui *ui, int rows);
bool scroll_by_key(Ui *ui, const char *key);
