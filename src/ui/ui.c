/* The interface's life: making it, and keeping it up with the game. */
#include "ui/ui.h"

#include "ui/browser.h"
#include "ui/dialog.h"
#include "ui/files.h"
#include "ui/panels.h"
#include "ui/pointer.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const Seconds HINTS_TIME = 7;
static const Seconds SETTINGS_DELAY = 1;
static const Seconds POLLING_TIME = 0.05;

Ui *ui_create(const UiSetup *setup, Seconds now, Error *error)
{
    Ui *ui = allocate(sizeof *ui, error);
    if (!ui)
        return NULL;
    ui->session = setup->session;
    ui->host = setup->host;
    ui->now = ui->pointer.moved_at = now;
    ui->settings = ui->stored_settings = setup->settings;
    ui->theme = theme_default();
    ui->viewport.goal.zoom = 1;
    ui->viewport.doubles_zoom = setup->host.is_terminal;
    ui->first_zoom = setup->zoom;
    ui->speed = (Speed){.rate = setup->settings.speed};
    ui->shows_grid = !setup->host.is_terminal;
    ui->frame.info.rule = rule_life();
    ui->toast.until = -INFINITY;
    ui->hints_until = now + HINTS_TIME;
    snprintf(ui->title, sizeof ui->title, "Biota");
    ui_apply_settings(ui);
    ui_handle(ui, &(Event){EVENT_RESIZE, {setup->width, setup->height}, .amount = setup->scale},
              now);
    return ui;
}

static void store_settings(Ui *ui)
{
    Error error;
    if (!settings_store(&ui->settings, &ui->stored_settings, &error)) {
        error_locate(&error, "Settings cannot be kept", 0);
        ui_tell(ui, error.message, true);
    }
    ui->stored_settings = ui->settings;
    ui->settings_are_due = INFINITY;
}

void ui_destroy(Ui *ui)
{
    if (!ui)
        return;
    store_settings(ui);
    chooser_close(&ui->chooser);
    browser_destroy(ui->browser);
    dialog_release(&ui->dialog);
    frame_release(&ui->frame);
    cell_colours_release(&ui->cell_colours);
    raster_release(&ui->ghost);
    free(ui->notes);
    free(ui->pointer.inks);
    free(ui);
}

void ui_apply_settings(Ui *ui)
{
    Error error;
    const char *theme = ui->settings.theme;
    if (*theme && strcmp(theme, ui->theme.name) != 0 && !theme_load(theme, &ui->theme, &error)) {
        ui_tell(ui, error.message, true);
        memcpy(ui->theme.name, theme, sizeof ui->theme.name); /* Or C could never get past it. */
    }
    cell_colours_set_look(&ui->cell_colours, &ui->theme, rule_states(ui->frame.info.rule),
                          ui->settings.is_calm);
    ui->viewport.is_calm = ui->settings.is_calm || ui->host.is_terminal;
    ui->settings_are_due = ui->now + SETTINGS_DELAY;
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

Serial ui_ask(Ui *ui, RequestKind kind)
{
    return ui_send(ui, (Request){.kind = kind});
}

void ui_open(Ui *ui, const Modal *modal)
{
    pointer_abandon(ui);
    ui->modal = modal;
    ui->scrolled = 0;
    ui->hotspot_count = 0;
    ui->hints_until = -INFINITY;
    field_set(&ui->field, "", false);
}

void ui_suspend(Ui *ui, bool is_suspended)
{
    pointer_abandon(ui);
    ui_send(ui, (Request){REQUEST_SUSPEND, .is_on = is_suspended});
}

static void follow_area(Ui *ui)
{
    const Frame *frame = &ui->frame;
    Viewport *viewport = &ui->viewport;
    viewport->grid = frame->info.grid;
    viewport->pattern = frame->extent.bounds;
    viewport_shift(viewport, frame->news.shift);
    if (!frame->news.reframed)
        return;
    viewport_fit(viewport);
    if (!ui->has_frame && ui->first_zoom > 0)
        viewport_set_zoom(viewport, ui->first_zoom);
    viewport_arrive(viewport);
}

static void tell_identity(Ui *ui, const Identity *identity)
{
    static const Seconds READING_TIME = 10;
    Error text;
    error_set(&text, "%s%s%.400s", identity_description(identity).text,
              *identity->apgcode.text ? " · " : "", identity->apgcode.text);
    text.message[0] = (char)(text.message[0] - 'a' + 'A');
    ui_tell(ui, text.message, false);
    ui->toast.until = ui->now + READING_TIME;
}

static void take_news(Ui *ui)
{
    News *news = &ui->frame.news;
    Error error;
    if (news->replaced) {
        shading_forget(&ui->cell_colours.shading);
        memset(ui->status_widths, 0, sizeof ui->status_widths);
        free(ui->notes);
        ui->notes = news->notes;
        news->notes = NULL;
    }
    if (rule_states(ui->frame.info.rule) != ui->cell_colours.states)
        cell_colours_set_look(&ui->cell_colours, &ui->theme, rule_states(ui->frame.info.rule),
                              ui->settings.is_calm);
    if (news->ghost.samples) {
        raster_release(&ui->ghost);
        ui->ghost = news->ghost;
        news->ghost = (Raster){0};
    }
    if (news->clipboard) {
        bool copied = ui->host.set_clipboard(ui->host.context, news->clipboard, &error);
        const char *success = *news->clipboard == '#' ? "Copied as RLE" : "Copied as a macrocell";
        ui_tell(ui, copied ? success : error.message, !copied);
    }
    if (news->has_identity)
        tell_identity(ui, &news->identity);
    ui_tell(ui, news->notice.message, news->is_failure);
    follow_area(ui);
}

static void take_frame(Ui *ui)
{
    Frame *frame = &ui->frame;
    Generation before = frame->info.generation;
    if (!is_busy(frame))
        ui->busy_since = ui->now;
    if (!session_take_frame(ui->session, frame))
        return;

    take_news(ui);
    graph_note(&ui->graph, frame);
    ui->has_frame = true;
    snprintf(ui->title, sizeof ui->title, "%s%s - Biota", frame->document.name.text,
             frame->running ? "" : " (paused)");

    Error error;
    Generation passed = frame->news.replaced ? 0 : frame->info.generation - before;
    if (!cell_colours_take(&ui->cell_colours, &frame->raster, passed, ui->speed.rate, ui->now,
                           &error))
        ui_tell(ui, error.message, true);
}

void ui_update(Ui *ui, Seconds now)
{
    ui->now = now;
    cell_colours_update(&ui->cell_colours, ui->speed.rate, now);
    take_frame(ui);
    if (now >= ui->settings_are_due)
        store_settings(ui);
    if (!ui->has_frame)
        return;
    files_update(ui);
    pointer_update(ui);
    viewport_update(&ui->viewport, now);
    session_set_view(ui->session,
                     camera_view(&ui->viewport.camera, grid_area(ui->frame.info.grid)));
}

Seconds ui_next_update(const Ui *ui)
{
    if (ui->viewport.is_gliding || cell_colours_is_moving(&ui->cell_colours))
        return ui->now;
    return ui->chooser.process ? ui->now + POLLING_TIME : ui->settings_are_due;
}

Layer ui_layer(const Ui *ui)
{
    return (Layer){&ui->cell_colours, ui->viewport.camera, ui->frame.info.grid,
                   ui->shows_grid ? RULING_LINES : RULING_NONE, 1};
}

bool ui_is_ready(const Ui *ui)
{
    return ui->has_frame;
}

const char *ui_title(const Ui *ui)
{
    return ui->title;
}

const Settings *ui_settings(const Ui *ui)
{
    return &ui->settings;
}

bool ui_is_being_watched(const Ui *ui)
{
    return ui->is_fullscreen && ui->frame.running;
}
