/* The whole run as a slim bar, with its edits marked. */
#include "ui/panels/panels.h"

#include <math.h>

enum { TRACK = 3, KNOB = 10, MARK_HEIGHT = 9 };

typedef struct {
    Panel panel;
    Box box, track;
    bool is_held;

    /* While one request is on its way, only the latest place is kept for the next. */
    Serial sent;
    bool has_moved;
} TimelinePanel;

static void go_to_pointer(TimelinePanel *self, App *app)
{
    const Timeline *timeline = &app->frame.timeline;
    double share = MAX((app->pointer.spot.x - self->track.x) / MAX(self->track.width, 1), 0);
    Generation length = timeline->last - timeline->first;
    Generation distance = share >= 1 ? length : (Generation)round(share * (double)length);
    self->sent = app_send(app, (Request){REQUEST_GO_TO, .generation = timeline->first + distance});
    self->has_moved = false;
}

static void layout(Panel *panel, App *app, Pen pen)
{
    TimelinePanel *self = (TimelinePanel *)panel;
    int margin = pixels(pen, MARGIN);
    self->box =
        (Box){margin, pen.screen.height - pixels(pen, MARGIN + BAR_HEIGHT + TIMELINE_HEIGHT),
              pen.screen.width - 2 * margin, pixels(pen, TIMELINE_HEIGHT)};
    Box track = box_inset(self->box, pixels(pen, KNOB / 2.0));
    int thickness = MAX(pixels(pen, TRACK), 1);
    self->track = (Box){track.x, track.y + (track.height - thickness) / 2, track.width, thickness};
    if (self->has_moved && self->sent <= app->frame.applied)
        go_to_pointer(self, app);
}

static Response take_event(Panel *panel, App *app, const Event *event)
{
    TimelinePanel *self = (TimelinePanel *)panel;
    if (event->kind == EVENT_PRESS) {
        self->is_held = true;
        go_to_pointer(self, app);
        return EVENT_HELD;
    }
    self->has_moved |= event->kind == EVENT_MOVE;
    if (event->kind == EVENT_RELEASE && self->has_moved)
        go_to_pointer(self, app);
    if (event->kind == EVENT_RELEASE || event->kind == EVENT_BLUR)
        self->is_held = self->has_moved = false;
    return EVENT_IGNORED;
}

static Box marker_at(const Timeline *timeline, Box track, Generation generation, int width,
                     int height)
{
    double share =
        (double)(generation - timeline->first) / (double)(timeline->last - timeline->first);
    return (Box){track.x + (int)(MIN(share, 1) * track.width) - width / 2,
                 track.y + (track.height - height) / 2, width, height};
}

static void draw(const Panel *panel, const App *app, Pen pen)
{
    const TimelinePanel *self = (const TimelinePanel *)panel;
    const Theme *theme = pen.theme;
    const Timeline *timeline = &app->frame.timeline;
    if (timeline->last == timeline->first ||
        !show_until(pen, MAX(app_hiding_time(app), app->keyed_at + REST_TIME)))
        return;
    add_target(pen, self->box, 0);

    bool is_in_use = self->is_held || is_hovered(pen, self->box);
    bool is_in_past = app->frame.info.generation < timeline->last;
    Box track = self->track;
    Box knob = marker_at(timeline, track, app->frame.info.generation, pixels(pen, KNOB),
                         pixels(pen, KNOB));
    canvas_box(pen.canvas, box_grown(track, pixels(pen, 1)), track.height,
               colour_faded(theme->background, 0.8));
    canvas_box(pen.canvas, track, track.height, theme->outline);
    Box passed = {track.x, track.y, knob.x + knob.width / 2 - track.x, track.height};
    canvas_box(pen.canvas, passed, track.height,
               colour_mix(theme->outline, theme->accent, is_in_use || is_in_past ? 0.9 : 0.3));
    for (int i = 0; i < timeline->edit_count; i++) {
        Box mark = marker_at(timeline, track, timeline->edits[i], MAX(pixels(pen, 2), 1),
                             pixels(pen, MARK_HEIGHT));
        canvas_box(pen.canvas, mark, 0, theme->warning);
    }
    canvas_box(pen.canvas, knob, knob.width, is_in_use ? theme->text : theme->accent);
}

const PanelType timeline_panel = {
    .size = sizeof(TimelinePanel), .layout = layout, .draw = draw, .event = take_event};
