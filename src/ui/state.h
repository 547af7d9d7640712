/* The state of the interface, shared by the files of this folder and by no others. */
#pragma once

#include "ui/chooser.h"
#include "ui/field.h"
#include "ui/ui.h"
#include "ui/viewport.h"

typedef enum {
    GESTURE_NONE,
    GESTURE_DRAW,
    GESTURE_PAN,
    GESTURE_BUTTON,
    GESTURE_SELECT,
    GESTURE_GRAB, /* A press in the selection, which may yet be a click. */
    GESTURE_MOVE,
    GESTURE_SCRUB,
} Gesture;

/* Part of a stroke that has been sent, but is not yet in a frame. */
typedef struct {
    Line line;
    bool alive;
    Serial serial;
} Ink;

typedef struct {
    Spot spot;
    bool is_inside;
    Seconds moved_at;

    Gesture gesture;
    Button button; /* The one that began the gesture. */
    Point first_cell, last_cell;
    bool draws_alive; /* A guess from what is on screen; the game decides. */
    Ink *inks;
    size_t ink_count, ink_capacity;
    bool has_scrubbed; /* Since the last request. Another waits until that one is in a frame. */
    Serial scrub, selected;

    const Command *hovered, *pressed; /* On the toolbar. */
    Seconds hovered_at;
} Pointer;

typedef struct {
    Error text;
    bool is_failure;
    Seconds until;
} Toast;

/* A part of the last picture that takes a click from the cells beneath it. */
typedef struct {
    Box box;
    void (*action)(Ui *ui, int argument); /* May be NULL. */
    int argument;
} Hotspot;

/* A panel that has the keyboard and the wheel while it is open. */
typedef struct {
    void (*draw)(Ui *ui, Canvas *canvas);
    bool (*take_key)(Ui *ui, const char *key); /* False leaves it to the field, or the key map. */
    void (*scroll)(Ui *ui, int rows);
    void (*field_changed)(Ui *ui); /* NULL if it has no field. */
} Modal;

typedef struct {
    Phrase label, detail;
    char *value;
} Choice;

typedef struct Question Question;

typedef struct {
    const Question *question;
    Phrase title;
    Path subject; /* What a yes or no is about. */
    Choice *choices;
    size_t count, capacity;
    int chosen; /* -1 for what is typed. */
    Error mistake;
} Dialog;

typedef struct Browser Browser;

enum { GRAPH_POINTS = 240 };

typedef struct {
    bool is_shown;
    int count;
    struct {
        Generation generation;
        double population;
    } points[GRAPH_POINTS];
} Graph;

enum { STATUS_FIELDS = 8, MOST_HOTSPOTS = 256 };

struct Ui {
    Session *session;
    Host host;
    Seconds now;
    double scale;

    Settings settings, stored_settings;
    Seconds settings_are_due;
    Theme theme;

    Frame frame;
    bool has_frame;
    CellColours cell_colours;
    Raster ghost;
    char *notes;
    Graph graph;

    Viewport viewport;
    double first_zoom;
    Pointer pointer;
    Speed speed;
    bool shows_grid, is_fullscreen;

    const Modal *modal; /* Or NULL. */
    Field field;
    int scrolled;     /* Rows of the modal that are out of sight above. */
    double wheel;     /* What is left over of a notch. */
    char used_letter; /* A shortcut's letter also arrives as text, and must not be typed. */
    Dialog dialog;
    Browser *browser; /* NULL until it is first opened. */
    Chooser chooser;

    Toast toast;
    Seconds busy_since; /* With a journey or a chore. */
    Hotspot hotspots[MOST_HOTSPOTS];
    int hotspot_count;
    Seconds hints_until;
    Seconds status_until;             /* In fullscreen, a key shows the status line for a while. */
    int status_widths[STATUS_FIELDS]; /* The widest that each has been, so that none jitters. */
    char title[320];
};

/* Units of layout, as pixels. */
static inline int pixels(const Ui *ui, double units)
{
    return (int)(units * ui->scale + 0.5);
}

static inline bool is_busy(const Frame *frame)
{
    return frame->journey.is_under_way || frame->chore != CHORE_NONE;
}

/* These give 0, and tell the user, if they fail. */
Serial ui_send(Ui *ui, Request request);
Serial ui_ask(Ui *ui, RequestKind kind);

/* NULL closes the one that is open. */
void ui_open(Ui *ui, const Modal *modal);

/* Call this after changing any of the settings. */
void ui_apply_settings(Ui *ui);
