/* Puts the picture together. */
#include "ui/panels.h"

#include "ui/widgets.h"

#include <math.h>
#include <stdlib.h>

static const Seconds BRIEF_WAIT = 0.25; /* Not worth showing progress for. */

/* Everything fits in this many units of layout; a smaller window gets smaller units. */
static const Spot LEAST_ROOM = {620, 420};

void panels_resize(Ui *ui, int width, int height, double scale)
{
    ui->scale = MIN(scale, MIN(width / LEAST_ROOM.x, height / LEAST_ROOM.y));
    ui->scale = MAX(ui->scale, 0.25);
    viewport_resize(&ui->viewport, width, height, scale);
    memset(ui->status_widths, 0, sizeof ui->status_widths);
}

/* When the mouse will have rested long enough; INFINITY if nothing is to hide. */
static Seconds hiding_time(const Ui *ui)
{
    bool in_use = ui->pointer.gesture != GESTURE_NONE || ui->modal || ui->frame.has_ghost;
    return ui->is_fullscreen && !in_use ? ui->pointer.moved_at + REST_TIME : INFINITY;
}

bool ui_hides_pointer(const Ui *ui)
{
    return ui->now >= hiding_time(ui);
}

/* False if it has faded away. */
static bool show_until(const Ui *ui, Canvas *canvas, Seconds time)
{
    double opacity =
        ui->settings.is_calm && canvas->now >= time ? 0 : canvas_fade_from(canvas, time);
    canvas->opacity = opacity;
    return opacity > 0;
}

bool progress_is_shown(const Ui *ui)
{
    return is_busy(&ui->frame) && ui->now >= ui->busy_since + BRIEF_WAIT;
}

static Box draw_message(const Ui *ui, Canvas *canvas)
{
    canvas->opacity = 1;
    if (progress_is_shown(ui))
        return progress_draw(ui, canvas);
    if (is_busy(&ui->frame))
        canvas_redraw_at(canvas, ui->busy_since + BRIEF_WAIT);
    if (show_until(ui, canvas, ui->toast.until))
        return toast_draw(ui, canvas);
    bool is_placing = ui->frame.has_ghost && ui->pointer.gesture != GESTURE_MOVE;
    return show_until(ui, canvas, is_placing ? INFINITY : ui->hints_until) ? hints_draw(ui, canvas)
                                                                           : (Box){0};
}

static void dismiss_message(Ui *ui, int unused)
{
    (void)unused;
    ui->toast.until = ui->hints_until = -INFINITY;
    if (progress_is_shown(ui))
        ui_ask(ui, REQUEST_CANCEL);
}

const Hotspot *hotspot_at(const Ui *ui, Spot spot)
{
    for (int i = ui->hotspot_count - 1; i >= 0; i--) {
        if (box_has(ui->hotspots[i].box, spot))
            return &ui->hotspots[i];
    }
    return NULL;
}

bool panels_cover(const Ui *ui, Spot spot)
{
    return ui->modal || box_has(toolbar_box(ui), spot) || box_has(timeline_box(ui), spot) ||
           hotspot_at(ui, spot);
}

void ui_draw(Ui *ui, Canvas *canvas, Seconds now)
{
    canvas_begin(canvas, now);
    if (!ui->has_frame)
        return;
    canvas_redraw_at(canvas, ui_next_update(ui));
    scene_draw(ui, canvas);
    ui->hotspot_count = 0;
    if (ui->modal) {
        ui->modal->draw(ui, canvas);
        return;
    }

    if (ui->graph.is_shown)
        graph_draw(ui, canvas);
    if (show_until(ui, canvas, MAX(hiding_time(ui), ui->status_until))) {
        timeline_draw(ui, canvas);
        status_draw(ui, canvas);
    }
    if (show_until(ui, canvas, hiding_time(ui)))
        toolbar_draw(ui, canvas);
    add_hotspot(ui, (Hotspot){draw_message(ui, canvas), .action = dismiss_message});
}

void ui_draw_waiting(const UiSetup *setup, Canvas *canvas)
{
    Error ignored;
    Ui *ui = ui_create(setup, 0, &ignored);
    canvas_begin(canvas, 0);
    if (!ui)
        return;
    ui->frame.chore = CHORE_OPENING;
    canvas->backdrop = ui->theme.background;
    progress_draw(ui, canvas);
    ui_destroy(ui);
}
