/* The interface, apart from any display: events change its state, and its state gives a picture. */
#pragma once

#include "session/session.h"
#include "ui/settings.h"
#include "view/canvas.h"
#include "view/cell_colours.h"

typedef struct Ui Ui;

enum { UI_LEAST_SIDE = 200, UI_MOST_SIDE = 16384 };
#define UI_LEAST_SCALE 0.5
#define UI_MOST_SCALE 4.0

typedef enum {
    EVENT_KEY,     /* text: a letter or a named key, as in the key map, or else empty; is_repeat */
    EVENT_TEXT,    /* text: what was typed. Digits and punctuation come only this way. */
    EVENT_PRESS,   /* spot, button, is_on: with Shift */
    EVENT_RELEASE, /* spot, button */
    EVENT_MOVE,    /* spot */
    EVENT_WHEEL,   /* spot, amount: notches away from the user */
    EVENT_LEAVE,   /* The pointer has left the window. */
    EVENT_BLUR,    /* The window has lost the keyboard, and may miss a release. */
    EVENT_RESIZE,  /* spot: the new size; amount: pixels to a unit of layout; size */
    EVENT_FULLSCREEN, /* is_on */
    EVENT_DROP,       /* text: a path */
} EventKind;

typedef enum { BUTTON_DRAW, BUTTON_PAN } Button;

typedef struct {
    EventKind kind;
    Spot spot;
    Button button;
    double amount;
    const char *text;
    bool is_repeat, is_on;
    Size size; /* To open the next window at; zero if this one says nothing about that. */
} Event;

/* What the interface needs of its front end. A terminal has only the first three. */
typedef struct {
    void *context;
    void (*quit)(void *context);
    void (*start_show)(void *context);
    bool (*set_clipboard)(void *context, const char *text, Error *error);
    char *(*get_clipboard)(void *context); /* The caller must free it. May give NULL. */
    void (*set_fullscreen)(void *context, bool on);
    double (*change_scale)(void *context, double by); /* Gives the user's new scale. */
    bool is_terminal;
    bool has_desktop; /* Whose file chooser may be tried. */
} Host;

typedef struct {
    Session *session; /* Outlives the interface. */
    Host host;
    int width, height;
    double scale;
    Settings settings; /* With a speed, as the game was set up with. */
    double zoom;       /* At the start; 0 to fit the pattern. */
} UiSetup;

Ui *ui_create(const UiSetup *setup, Seconds now, Error *error);
void ui_destroy(Ui *ui);

void ui_handle(Ui *ui, const Event *event, Seconds now);

/* Takes the newest frame, and moves animations on. Call it before each drawing. */
void ui_update(Ui *ui, Seconds now);

/* When the next update is due, unless an event or a frame comes first. Drawing may add to that. */
Seconds ui_next_update(const Ui *ui);

/* The canvas is valid until the next update. */
void ui_draw(Ui *ui, Canvas *canvas, Seconds now);

/* For a terminal: the cells, and lines of text to go over the last rows of them. The last line is
 * the status. It gives how many there are. */
Layer ui_layer(const Ui *ui);
int ui_lines(Ui *ui, Phrase *lines, int most);

/* What there is to see before there is a game. It needs only the size, the scale and the settings.
 */
void ui_draw_waiting(const UiSetup *setup, Canvas *canvas);

/* Shows a message for a while. */
void ui_tell(Ui *ui, const char *message, bool is_failure);

/* Stops time and lets go of the mouse, while something else has the screen. */
void ui_suspend(Ui *ui, bool is_suspended);

/* False until there has been a frame to draw. */
bool ui_is_ready(const Ui *ui);
const char *ui_title(const Ui *ui);
const Settings *ui_settings(const Ui *ui);
bool ui_hides_pointer(const Ui *ui);

/* Running, on the whole screen. */
bool ui_is_being_watched(const Ui *ui);

/* The size of a cell when nothing else decides it. */
double ui_default_zoom(double scale);
