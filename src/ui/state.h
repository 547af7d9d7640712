/* The state of the interface, shared by the files of this folder and by no others. */
#pragma once

#include "ui/ui.h"
#include "ui/viewport.h"

typedef struct Command Command;

typedef enum { GESTURE_NONE, GESTURE_DRAW, GESTURE_PAN, GESTURE_BUTTON } Gesture;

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
    Point last_cell;
    bool draws_alive; /* A guess from what is on screen; the game decides. */
    Ink *inks;
    size_t ink_count, ink_capacity;

    const Command *hovered, *pressed; /* On the toolbar. */
    Seconds hovered_at;
} Pointer;

typedef struct {
    Error text;
    bool is_failure;
    Seconds until;
} Toast;

/* Asks for a generation to go to. */
typedef struct {
    bool is_open, is_wrong;
    char text[56];
} Prompt;

enum { STATUS_FIELDS = 6 };

struct Ui {
    Session *session;
    Host host;
    const Theme *theme;
    Seconds now;
    double scale;

    Frame frame;
    bool has_frame;
    Shading shading;
    Seconds faded_at;
    Palette state_colours, density_colours;

    Viewport viewport;
    double first_zoom;
    Pointer pointer;
    Speed speed;
    bool shows_grid, shows_help, is_fullscreen;
    Toast toast;
    Prompt prompt;
    Seconds busy_since;          /* With a journey or a file. */
    Box status_box, message_box; /* As last drawn. Clicks on them are not meant for the cells. */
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
    return frame->journey.is_under_way || frame->is_opening;
}

/* Gives 0, and tells the user, if it fails. */
Serial ui_send(Ui *ui, Request request);
