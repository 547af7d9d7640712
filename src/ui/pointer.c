#include "ui/pointer.h"

#include "ui/commands.h"
#include "ui/panels.h"

#include <math.h>

static const double ZOOM_PER_NOTCH = 1.0 / 3;
/* So far out, a slip of the hand would be a line of billions of cells. */
static const double LEAST_ZOOM_TO_DRAG = 1.0 / 1024;

static void send_ink(Ui *ui, RequestKind kind, Line line)
{
    Pointer *pointer = &ui->pointer;
    pointer->last_cell = line.to;
    Serial serial = ui_send(ui, (Request){.kind = kind, .line = line});

    Error ignored; /* The cells will still appear with the next frame. */
    Ink *inks = reserve(pointer->inks, &pointer->ink_capacity, pointer->ink_count + 1, sizeof *inks,
                        &ignored);
    if (inks) {
        pointer->inks = inks;
        inks[pointer->ink_count++] = (Ink){line, pointer->draws_alive, serial};
    }
}

void pointer_dry_ink(Ui *ui)
{
    Pointer *pointer = &ui->pointer;
    size_t kept = 0;
    for (size_t i = 0; i < pointer->ink_count; i++) {
        if (pointer->inks[i].serial > ui->frame.applied)
            pointer->inks[kept++] = pointer->inks[i];
    }
    pointer->ink_count = kept;
}

static void begin_stroke(Ui *ui)
{
    /* Cells must hold still to be drawn on. */
    if (ui->viewport.mode == VIEWPORT_FOLLOWING)
        viewport_drag(&ui->viewport, (Spot){0, 0});
    Point cell = camera_cell_at(&ui->viewport.camera, ui->pointer.spot);
    const Raster *raster = &ui->frame.raster;
    ui->pointer.gesture = GESTURE_DRAW;
    ui->pointer.draws_alive = raster->view.scale > 0 || !raster_sample(raster, cell);
    send_ink(ui, REQUEST_STROKE_BEGIN, (Line){cell, cell});
}

static void continue_stroke(Ui *ui)
{
    const Camera *camera = &ui->viewport.camera;
    Line line = {ui->pointer.last_cell, camera_cell_at(camera, ui->pointer.spot)};
    Position length = line_length(line);
    /* The second can happen if the camera jumps in the middle of a stroke. */
    if (camera->zoom < LEAST_ZOOM_TO_DRAG)
        ui_tell(ui, "Zoom in to draw lines", false);
    else if ((double)length * camera->zoom > 4 * (camera->width + camera->height))
        ui->pointer.last_cell = line.to;
    else if (length > 1)
        send_ink(ui, REQUEST_STROKE_LINE, line);
}

void pointer_move(Ui *ui, Spot spot)
{
    Pointer *pointer = &ui->pointer;
    Spot by = {spot.x - pointer->spot.x, spot.y - pointer->spot.y};
    pointer->spot = spot;
    pointer->is_inside = true;
    pointer->moved_at = ui->now;

    bool can_hover = pointer->gesture == GESTURE_NONE || pointer->gesture == GESTURE_BUTTON;
    const Command *hovered = can_hover ? toolbar_command_at(ui, spot) : NULL;
    if (hovered && !pointer->hovered)
        pointer->hovered_at = ui->now;
    pointer->hovered = hovered;

    if (by.x == 0 && by.y == 0)
        return;
    if (pointer->gesture == GESTURE_DRAW)
        continue_stroke(ui);
    else if (pointer->gesture == GESTURE_PAN)
        viewport_drag(&ui->viewport, by);
}

void pointer_press(Ui *ui, Button button)
{
    Pointer *pointer = &ui->pointer;
    if (pointer->gesture != GESTURE_NONE)
        return;
    pointer->button = button;
    if (button == BUTTON_PAN) {
        pointer->gesture = GESTURE_PAN;
    } else if (ui->shows_help) {
        ui->shows_help = false;
    } else if (box_has(toolbar_box(ui), pointer->spot)) {
        pointer->gesture = GESTURE_BUTTON;
        pointer->pressed = pointer->hovered;
    } else if (box_has(ui->message_box, pointer->spot)) {
        ui->toast.until = ui->hints_until = -INFINITY;
    } else if (!panels_cover(ui, pointer->spot)) {
        begin_stroke(ui);
    }
}

void pointer_release(Ui *ui, Button button)
{
    Pointer *pointer = &ui->pointer;
    if (button != pointer->button)
        return;
    const Command *clicked = pointer->pressed == pointer->hovered ? pointer->pressed : NULL;
    pointer_abandon(ui);
    if (clicked)
        clicked->action(ui);
}

void pointer_abandon(Ui *ui)
{
    if (ui->pointer.gesture == GESTURE_DRAW)
        ui_send(ui, (Request){.kind = REQUEST_STROKE_END});
    ui->pointer.gesture = GESTURE_NONE;
    ui->pointer.pressed = NULL;
}

void pointer_turn_wheel(Ui *ui, double notches)
{
    if (ui->pointer.gesture != GESTURE_DRAW)
        viewport_zoom_by(&ui->viewport, ui->pointer.spot, notches * ZOOM_PER_NOTCH);
}
