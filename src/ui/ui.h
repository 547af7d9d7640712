/* The interface, apart from any display: events change its state, and its state gives a picture. */
#pragma once

#include "session/session.h"
#include "ui/canvas.h"

typedef struct Ui Ui;

typedef enum {
    EVENT_KEY,        /* text: the key as the key map names it; is_repeat */
    EVENT_PRESS,      /* spot, button */
    EVENT_RELEASE,    /* spot, button */
    EVENT_MOVE,       /* spot */
    EVENT_WHEEL,      /* spot, amount: notches away from the user */
    EVENT_LEAVE,      /* The pointer has left the window. */
    EVENT_BLUR,       /* The window has lost the keyboard, and may miss a release. */
    EVENT_RESIZE,     /* spot: the new size; amount: pixels to a unit of layout */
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
} Event;

/* What the interface needs of its front end. */
typedef struct {
    void *context;
    bool (*set_clipboard)(void *context, const char *text, Error *error);
    void (*set_fullscreen)(void *context, bool on);
    void (*quit)(void *context);
} Host;

typedef struct {
    Session *session; /* Outlives the interface. */
    Host host;
    int width, height;
    double scale;
    Speed speed; /* As the game was set up with. */
    double zoom; /* At the start; 0 to fit the pattern. */
} UiSetup;

Ui *ui_create(const UiSetup *setup, Seconds now, Error *error);
void ui_destroy(Ui *ui);

void ui_handle(Ui *ui, const Event *event, Seconds now);

/* Takes the newest frame, and moves animations on. Call it before each drawing. */
void ui_update(Ui *ui, Seconds now);

/* The canvas is valid until the next update. */
void ui_draw(Ui *ui, Canvas *canvas, Seconds now);

/* What there is to see before there is a game. It needs only the size and the scale. */
void ui_draw_waiting(const UiSetup *setup, Canvas *canvas);

/* Shows a message for a while. */
void ui_tell(Ui *ui, const char *message, bool is_failure);

/* False until there has been a frame to draw. */
bool ui_is_ready(const Ui *ui);

const char *ui_title(const Ui *ui);
bool ui_hides_pointer(const Ui *ui);

/* The size of a cell when nothing else decides it. */
double ui_default_zoom(double scale);
