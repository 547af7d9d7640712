/* A picture as a list of things to draw, back to front. The interface makes it and a front end
 * paints it. All sizes are in pixels. */
#pragma once

#include "platform/clock.h"
#include "view/camera.h"
#include "view/icons.h"
#include "view/shading.h"

typedef struct {
    int x, y, width, height;
} Box;

bool box_has(Box box, Spot spot);
Box box_grown(Box box, int by);

/* Less so much at both sides; less its first so many pixels across; and the same downwards. */
Box box_inset(Box box, int by);
Box box_after(Box box, int width);
Box box_below(Box box, int height);

typedef enum { MARK_BOX, MARK_TEXT, MARK_ICON, MARK_PICTURE } MarkKind;

typedef struct {
    MarkKind kind;
    Box box; /* Text starts at its left, and is centred between its top and bottom. */
    Colour colour;
    int size; /* The radius of a box's corners, or the size of a text's font. */
    union {
        size_t text;    /* An offset into the canvas's strings. */
        size_t picture; /* A place among its pictures. */
        Icon icon;
    };
} Mark;

/* Cells too small to be worth a box each. */
typedef struct {
    const Raster *raster;
    Palette palette; /* If its first colour is not opaque, what is behind shows through. */
    Rect samples;
    bool smooth; /* Blend neighbouring samples when stretching them. */
} Picture;

typedef int TextMeasurer(void *context, const char *text, int size);

/* Start with the measurer set and the rest zero. */
typedef struct {
    TextMeasurer *measure;
    void *context;

    Colour backdrop;
    Mark *marks;
    size_t mark_count, mark_capacity;
    char *strings;
    size_t strings_length, strings_capacity;
    Picture *pictures;
    size_t picture_count, picture_capacity;

    double opacity;    /* Applies to the marks added next. */
    Seconds now;       /* The moment that is being drawn. */
    Seconds redraw_at; /* When the picture will next change of its own accord, or INFINITY. */
} Canvas;

/* If memory runs out, marks are left off: the next picture may do better. */
void canvas_begin(Canvas *canvas, Seconds now);
void canvas_release(Canvas *canvas);

void canvas_box(Canvas *canvas, Box box, int radius, Colour colour);
void canvas_outline(Canvas *canvas, Box box, int thickness, Colour colour);
void canvas_icon(Canvas *canvas, Box box, Icon icon, Colour colour);
void canvas_picture(Canvas *canvas, Box box, const Picture *picture);

/* Gives the text's width. */
int canvas_text(Canvas *canvas, Box box, const char *text, int size, Colour colour);
int canvas_measure(const Canvas *canvas, const char *text, int size);

void canvas_redraw_at(Canvas *canvas, Seconds time);

#define CANVAS_FADING_TIME 0.4

/* The opacity of something that is whole until `time` and then fades away. It sees to redrawing. */
double canvas_fade_from(Canvas *canvas, Seconds time);
