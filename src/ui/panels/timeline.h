/* The whole run as a slider, with its edits marked. It is a part of the status bar. */
#pragma once

#include "ui/panels/panel.h"

/* A zeroed one is valid. */
typedef struct {
    Box box, track;
    bool is_held;

    /* While one request is on its way, only the latest place is kept for the next. */
    Serial sent;
    bool has_moved;
} TimelineSlider;

void timeline_slider_layout(TimelineSlider *slider, App *app, Pen pen, Box box);
void timeline_slider_draw(const TimelineSlider *slider, const App *app, Pen pen, int target);

/* A press on it, and all that follows until the release. */
Response timeline_slider_take_event(TimelineSlider *slider, App *app, const Event *event);
