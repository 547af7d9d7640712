/* Sends each event to whatever it is meant for. */
#include "ui/commands.h"
#include "ui/panels.h"
#include "ui/pointer.h"

#include <stdlib.h>

static void type(Ui *ui, const char *text)
{
    field_insert(&ui->field, text);
    ui->modal->field_changed(ui);
}

static void paste_into_field(Ui *ui)
{
    char *text = ui->host.get_clipboard ? ui->host.get_clipboard(ui->host.context) : NULL;
    type(ui, text ? text : "");
    free(text);
}

/* False if the key should have its usual meaning. */
static bool give_to_modal(Ui *ui, const char *key)
{
    const Modal *modal = ui->modal;
    if (modal->take_key(ui, key))
        return true;
    if (strcmp(key, "Esc") == 0) {
        ui_open(ui, NULL);
        return true;
    }
    if (!modal->field_changed)
        return false;

    if (strcmp(key, "Ctrl+V") == 0)
        paste_into_field(ui);
    else if (field_take_key(&ui->field, key))
        modal->field_changed(ui);
    else if (keymap_command(&ui->settings.keymap, key) == command_named("app.quit"))
        return strncmp(key, "Ctrl+", strlen("Ctrl+")) != 0;
    return true;
}

static void press_key(Ui *ui, const char *key, bool is_repeat)
{
    if (!*key || (ui->modal && give_to_modal(ui, key)))
        return;
    const Command *command = keymap_command(&ui->settings.keymap, key);
    if (!command || (is_repeat && !(command->traits & REPEATS)))
        return;
    ui->status_until = ui->now + REST_TIME;
    ui->used_letter = strncmp(key, "Ctrl+", strlen("Ctrl+")) == 0 ? '\0' : key[strlen(key) - 1];
    command_perform(ui, command);
}

static void take_text(Ui *ui, const char *text)
{
    if (lower_case(*text) == lower_case(ui->used_letter) && is_letter(*text))
        return;
    if (ui->modal && ui->modal->field_changed)
        type(ui, text);
    else if (!is_letter(*text))
        press_key(ui, text, false);
}

static void turn_wheel(Ui *ui, double notches)
{
    if (!ui->modal) {
        pointer_turn_wheel(ui, notches);
        return;
    }
    ui->wheel -= CLAMP(notches, -100, 100);
    ui->modal->scroll(ui, (int)ui->wheel);
    ui->wheel -= (int)ui->wheel;
}

static void resize(Ui *ui, const Event *event)
{
    panels_resize(ui, (int)event->spot.x, (int)event->spot.y, event->amount);
    ui->pointer.hovered = NULL;
    if (event->size.width > 0) {
        ui->settings.window = event->size;
        ui_apply_settings(ui);
    }
}

void ui_handle(Ui *ui, const Event *event, Seconds now)
{
    ui->now = now;
    switch (event->kind) {
    case EVENT_KEY:
        ui->used_letter = event->is_repeat ? ui->used_letter : '\0';
        press_key(ui, event->text, event->is_repeat);
        break;
    case EVENT_TEXT:
        take_text(ui, event->text);
        break;
    case EVENT_PRESS:
        pointer_move(ui, event->spot);
        pointer_press(ui, event->button, event->is_on);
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
        turn_wheel(ui, event->amount);
        break;
    case EVENT_LEAVE:
        ui->pointer.is_inside = false;
        ui->pointer.hovered = NULL;
        break;
    case EVENT_BLUR:
        pointer_abandon(ui);
        break;
    case EVENT_RESIZE:
        resize(ui, event);
        break;
    case EVENT_FULLSCREEN:
        ui->is_fullscreen = event->is_on;
        ui->pointer.moved_at = now;
        break;
    case EVENT_DROP:
        ui_open(ui, NULL);
        ui_send(ui, (Request){REQUEST_OPEN, .text = event->text});
        break;
    }
}
