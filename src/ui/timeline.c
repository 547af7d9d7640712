/* The whole run as a slim bar, with its edits marked. */
#include "ui/panels.h"
#include "ui/widgets.h"

#include <math.h>

enum { TRACK = 3, KNOB = 10, MARK_HEIGHT = 9 };

Box timeline_box(const Ui *ui)
{
    const Camera *camera = &ui->viewport.camera;
    const Timeline *timeline = &ui->frame.timeline;
    if (timeline->last == timeline->first || ui->host.is_terminal)
        return (Box){0};
    int margin = pixels(ui, MARGIN);
    return (Box){margin, camera->height - pixels(ui, MARGIN + BAR_HEIGHT + TIMELINE_HEIGHT),
                 camera->width - 2 * margin, pixels(ui, TIMELINE_HEIGHT)};
}

static Box track_of(const Ui *ui)
{
    Box track = box_inset(timeline_box(ui), pixels(ui, KNOB / 2.0));
    int thickness = MAX(pixels(ui, TRACK), 1);
    return (Box){track.x, track.y + (track.height - thickness) / 2, track.width, thickness};
}

Generation timeline_generation_at(const Ui *ui, Spot spot)
{
    const Timeline *timeline = &ui->frame.timeline;
    Box track = track_of(ui);
    double share = (spot.x - track.x) / MAX(track.width, 1);
    Generation length = timeline->last - timeline->first;
    return share >= 1 ? timeline->last
                      : timeline->first + (Generation)round(MAX(share, 0) * (double)length);
}

static Box marker_at(const Ui *ui, Generation generation, int width, int height)
{
    const Timeline *timeline = &ui->frame.timeline;
    Box track = track_of(ui);
    double share =
        (double)(generation - timeline->first) / (double)(timeline->last - timeline->first);
    return (Box){track.x + (int)(MIN(share, 1) * track.width) - width / 2,
                 track.y + (track.height - height) / 2, width, height};
}

void timeline_draw(const Ui *ui, Canvas *canvas)
{
    const Theme *theme = &ui->theme;
    const Frame *frame = &ui->frame;
    if (timeline_box(ui).width == 0)
        return;
    bool is_in_use = ui->pointer.gesture == GESTURE_SCRUB || is_hovered(ui, timeline_box(ui));
    bool is_in_past = frame->info.generation < frame->timeline.last;
    Box track = track_of(ui);
    Box knob = marker_at(ui, frame->info.generation, pixels(ui, KNOB), pixels(ui, KNOB));

    canvas_box(canvas, box_grown(track, pixels(ui, 1)), track.height,
               colour_faded(theme->background, 0.8));
    canvas_box(canvas, track, track.height, theme->outline);
    track.width = knob.x + knob.width / 2 - track.x;
    canvas_box(canvas, track, track.height,
               colour_mix(theme->outline, theme->accent, is_in_use || is_in_past ? 0.9 : 0.3));
    for (int i = 0; i < frame->timeline.edit_count; i++)
        canvas_box(
            canvas,
            marker_at(ui, frame->timeline.edits[i], MAX(pixels(ui, 2), 1), pixels(ui, MARK_HEIGHT)),
            0, theme->warning);
    canvas_box(canvas, knob, knob.width, is_in_use ? theme->text : theme->accent);
}
