#include "ui/ui.h"

#include "ui/keymap.h"
#include "ui/panels.h"
#include "ui/pointer.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const Seconds HINTS_TIME = 7;
static const Seconds BRIEF_WAIT = 0.25; /* Not worth showing progress for. */
static const Seconds REST_TIME = 2; /* Of the mouse, before fullscreen hides all but the cells. */
/* Everything fits in this many units of layout; a smaller window gets smaller units. */
static const Spot LEAST_ROOM = {600, 420};

static void resize(Ui *ui, int width, int height, double scale)
{
    ui->scale = MIN(scale, MIN(width / LEAST_ROOM.x, height / LEAST_ROOM.y));
    ui->scale = MAX(ui->scale, 0.25);
    viewport_resize(&ui->viewport, width, height, scale);
    memset(ui->status_widths, 0, sizeof ui->status_widths);
}

Ui *ui_create(const UiSetup *setup, Seconds now, Error *error)
{
    Ui *ui = allocate(sizeof *ui, error);
    if (!ui)
        return NULL;
    *ui = (Ui){
        .session = setup->session,
        .host = setup->host,
        .theme = &theme_default,
        .now = now,
        .viewport.goal.zoom = 1,
        .first_zoom = setup->zoom,
        .pointer.moved_at = now,
        .speed = setup->speed,
        .shows_grid = true,
        .toast.until = -INFINITY,
        .hints_until = now + HINTS_TIME,
        .title = "Biota",
    };
    palette_for_densities(&ui->density_colours, ui->theme);
    resize(ui, setup->width, setup->height, setup->scale);
    return ui;
}

void ui_destroy(Ui *ui)
{
    if (!ui)
        return;
    frame_release(&ui->frame);
    shading_release(&ui->shading);
    free(ui->pointer.inks);
    free(ui);
}

void ui_tell(Ui *ui, const char *message, bool is_failure)
{
    if (!*message)
        return;
    error_set(&ui->toast.text, "%s", message);
    ui->toast.is_failure = is_failure;
    ui->toast.until = ui->now + (is_failure ? 6 : 1.5) + 0.03 * (double)strlen(message);
    ui->hints_until = -INFINITY;
}

Serial ui_send(Ui *ui, Request request)
{
    Error error;
    Serial serial = session_send(ui->session, request, &error);
    if (!serial)
        ui_tell(ui, error.message, true);
    return serial;
}

static void press_key(Ui *ui, const Event *event)
{
    if (ui->prompt.is_open && prompt_take_key(ui, event->text))
        return;
    const Command *command = keymap_command(event->text);
    if (!command || (event->is_repeat && !command->repeats))
        return;
    ui->status_until = ui->now + REST_TIME;
    command->action(ui);
}

void ui_handle(Ui *ui, const Event *event, Seconds now)
{
    ui->now = now;
    switch (event->kind) {
    case EVENT_KEY:
        press_key(ui, event);
        break;
    case EVENT_PRESS:
        pointer_move(ui, event->spot);
        pointer_press(ui, event->button);
        break;
    case EVENT_RELEASE:
        pointer_move(ui, event->spot);
        pointer_release(ui, event->button);
        break;
    case EVENT_MOVE:
        pointer_move(ui, event->spot);
        break;
    case EVENT_WHEEL:
        pointer_move(ui, event->spot);
        pointer_turn_wheel(ui, event->amount);
        break;
    case EVENT_LEAVE:
        ui->pointer.is_inside = false;
        ui->pointer.hovered = NULL;
        break;
    case EVENT_BLUR:
        pointer_abandon(ui);
        break;
    case EVENT_RESIZE:
        resize(ui, (int)event->spot.x, (int)event->spot.y, event->amount);
        ui->pointer.hovered = NULL;
        break;
    case EVENT_FULLSCREEN:
        ui->is_fullscreen = event->is_on;
        ui->pointer.moved_at = now;
        break;
    case EVENT_DROP:
        ui_send(ui, (Request){.kind = REQUEST_OPEN, .path = event->text});
        break;
    }
}

static void follow_area(Ui *ui)
{
    const Frame *frame = &ui->frame;
    Viewport *viewport = &ui->viewport;
    viewport->grid = frame->facts.grid;
    viewport->pattern = frame->census.bounds;
    viewport_shift(viewport, frame->news.shift);
    if (!frame->news.reframed)
        return;
    viewport_fit(viewport);
    if (!ui->has_frame && ui->first_zoom > 0)
        viewport_set_zoom(viewport, ui->first_zoom);
    viewport_arrive(viewport);
}

static void take_news(Ui *ui)
{
    const News *news = &ui->frame.news;
    Error error;
    if (news->replaced) {
        shading_forget(&ui->shading);
        palette_for_states(&ui->state_colours, ui->theme, ui->frame.facts.rule.states);
        memset(ui->status_widths, 0, sizeof ui->status_widths);
    }
    if (news->clipboard) {
        bool copied = ui->host.set_clipboard(ui->host.context, news->clipboard, &error);
        ui_tell(ui, copied ? "Copied as RLE" : error.message, !copied);
    }
    ui_tell(ui, news->notice.message, news->is_failure);
    follow_area(ui);
}

static void take_frame(Ui *ui)
{
    Frame *frame = &ui->frame;
    Generation before = frame->facts.generation;
    if (!is_busy(frame))
        ui->busy_since = ui->now;
    if (!session_take_frame(ui->session, frame))
        return;
    take_news(ui);
    pointer_dry_ink(ui);
    ui->has_frame = true;
    snprintf(ui->title, sizeof ui->title, "%s%s - Biota", frame->name,
             frame->running ? "" : " (paused)");

    Error error;
    if (!shading_update(&ui->shading, &frame->raster, frame->facts.rule.states,
                        frame->facts.generation - before, &error))
        ui_tell(ui, error.message, true);
}

/* A trail lasts a few generations: any longer and a fast run is all trail. */
static void fade_trails(Ui *ui)
{
    Seconds lifetime = CLAMP(8 / ui->speed.rate, 0.15, 0.7);
    double shades = MIN((ui->now - ui->faded_at) / lifetime, 1) * SHADE_FRESH_TRAIL;
    if (shades >= 1 || ui->shading.trail_left == 0) {
        shading_fade(&ui->shading, (int)round(shades));
        ui->faded_at = ui->now;
    }
}

void ui_update(Ui *ui, Seconds now)
{
    ui->now = now;
    fade_trails(ui);
    take_frame(ui);
    if (!ui->has_frame)
        return;
    viewport_update(&ui->viewport, now);
    session_set_view(ui->session,
                     camera_view(&ui->viewport.camera, grid_area(ui->frame.facts.grid)));
}

/* When the mouse will have rested long enough; INFINITY if nothing is to hide. */
static Seconds hiding_time(const Ui *ui)
{
    const Pointer *pointer = &ui->pointer;
    bool in_use = pointer->gesture != GESTURE_NONE || ui->shows_help || ui->prompt.is_open;
    return ui->is_fullscreen && !in_use ? pointer->moved_at + REST_TIME : INFINITY;
}

bool ui_hides_pointer(const Ui *ui)
{
    return ui->now >= hiding_time(ui);
}

/* False if it has faded away. */
static bool show_until(Canvas *canvas, Seconds time)
{
    canvas->opacity = canvas_fade_from(canvas, time);
    return canvas->opacity > 0;
}

static Box draw_message(const Ui *ui, Canvas *canvas)
{
    canvas->opacity = 1;
    if (ui->prompt.is_open)
        return prompt_draw(ui, canvas);
    if (is_busy(&ui->frame) && canvas->now >= ui->busy_since + BRIEF_WAIT)
        return progress_draw(ui, canvas);
    if (is_busy(&ui->frame))
        canvas_redraw_at(canvas, ui->busy_since + BRIEF_WAIT);
    if (show_until(canvas, ui->toast.until))
        return toast_draw(ui, canvas);
    return show_until(canvas, ui->hints_until) ? hints_draw(ui, canvas) : (Box){0};
}

bool panels_cover(const Ui *ui, Spot spot)
{
    return ui->shows_help || box_has(toolbar_box(ui), spot) || box_has(ui->status_box, spot) ||
           box_has(ui->message_box, spot);
}

void ui_draw(Ui *ui, Canvas *canvas, Seconds now)
{
    canvas_begin(canvas, now);
    if (!ui->has_frame)
        return;
    if (ui->viewport.is_gliding || ui->shading.trail_left > 0)
        canvas_redraw_at(canvas, now);

    scene_draw(ui, canvas);
    if (ui->shows_help) {
        help_draw(ui, canvas);
        return;
    }
    if (show_until(canvas, MAX(hiding_time(ui), ui->status_until)))
        ui->status_box = status_draw(ui, canvas);
    if (show_until(canvas, hiding_time(ui)))
        toolbar_draw(ui, canvas);
    ui->message_box = draw_message(ui, canvas);
}

void ui_draw_waiting(const UiSetup *setup, Canvas *canvas)
{
    Ui ui = {.theme = &theme_default, .frame.is_opening = true};
    resize(&ui, setup->width, setup->height, setup->scale);
    canvas_begin(canvas, 0);
    canvas->backdrop = ui.theme->background;
    progress_draw(&ui, canvas);
}

bool ui_is_ready(const Ui *ui)
{
    return ui->has_frame;
}

const char *ui_title(const Ui *ui)
{
    return ui->title;
}
