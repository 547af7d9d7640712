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

/* Forgets the ink that the present frame already shows. */
static void dry_ink(Ui *ui)
{
    Pointer *pointer = &ui->pointer;
    size_t kept = 0;
    for (size_t i = 0; i < pointer->ink_count; i++) {
        if (pointer->inks[i].serial > ui->frame.applied)
            pointer->inks[kept++] = pointer->inks[i];
    }
    pointer->ink_count = kept;
}

static void send_scrub(Ui *ui)
{
    Pointer *pointer = &ui->pointer;
    pointer->has_scrubbed = false;
    pointer->scrub = ui_send(
        ui, (Request){REQUEST_GO_TO, .generation = timeline_generation_at(ui, pointer->spot)});
}

void pointer_update(Ui *ui)
{
    dry_ink(ui);
    if (ui->pointer.has_scrubbed && ui->pointer.scrub <= ui->frame.applied)
        send_scrub(ui);
}

/* Until the pointer has been in the window, a ghost waits in the middle. */
Point pointer_cell(const Ui *ui)
{
    const Camera *camera = &ui->viewport.camera;
    bool is_known = ui->pointer.is_inside || ui->pointer.gesture != GESTURE_NONE;
    return is_known ? camera_cell_at(camera, ui->pointer.spot) : camera->cell;
}

Rect pointer_selection(const Ui *ui)
{
    if (ui->pointer.gesture != GESTURE_SELECT && ui->pointer.selected <= ui->frame.applied)
        return ui->frame.selection;
    Rect dragged = line_bounds((Line){ui->pointer.first_cell, ui->pointer.last_cell});
    return rect_intersection(dragged, grid_area(ui->frame.info.grid));
}

Point pointer_ghost_shift(const Ui *ui)
{
    bool is_moving = ui->pointer.gesture == GESTURE_MOVE;
    return point_minus(pointer_cell(ui), is_moving ? ui->pointer.first_cell : (Point){0});
}

static void begin_stroke(Ui *ui)
{
    Point cell = ui->pointer.first_cell;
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
    Point cell = pointer_cell(ui);
    if (pointer->gesture == GESTURE_DRAW) {
        continue_stroke(ui);
    } else if (pointer->gesture == GESTURE_PAN) {
        viewport_drag(&ui->viewport, by);
    } else if (pointer->gesture == GESTURE_SELECT) {
        pointer->last_cell = cell;
    } else if (pointer->gesture == GESTURE_SCRUB) {
        pointer->has_scrubbed = true;
    } else if (pointer->gesture == GESTURE_GRAB &&
               line_length((Line){pointer->first_cell, cell}) > 1) {
        pointer->gesture = GESTURE_MOVE;
        ui_ask(ui, REQUEST_LIFT);
    }
}

static void press_on_cells(Ui *ui, bool with_shift)
{
    /* Cells must hold still to be worked on. */
    if (ui->viewport.mode == VIEWPORT_FOLLOWING)
        viewport_drag(&ui->viewport, (Spot){0, 0});
    Pointer *pointer = &ui->pointer;
    Point cell = pointer_cell(ui);
    bool is_in_selection = rect_has(pointer_selection(ui), cell);
    pointer->first_cell = pointer->last_cell = cell;
    pointer->selected = 0;

    if (ui->frame.has_ghost)
        ui_send(ui, (Request){REQUEST_PLACE, .shift = cell, .is_on = with_shift});
    else if (with_shift && !ui->host.is_terminal)
        pointer->gesture = GESTURE_SELECT;
    else if (is_in_selection)
        pointer->gesture = GESTURE_GRAB;
    else
        begin_stroke(ui);
}

void pointer_press(Ui *ui, Button button, bool with_shift)
{
    Pointer *pointer = &ui->pointer;
    if (pointer->gesture != GESTURE_NONE)
        return;
    pointer->button = button;
    const Hotspot *hotspot = hotspot_at(ui, pointer->spot);
    if (button == BUTTON_PAN) {
        pointer->gesture = ui->modal ? GESTURE_NONE : GESTURE_PAN;
    } else if (hotspot && hotspot->action) {
        hotspot->action(ui, hotspot->argument);
    } else if (hotspot || ui->modal) {
        return;
    } else if (box_has(toolbar_box(ui), pointer->spot)) {
        pointer->gesture = GESTURE_BUTTON;
        pointer->pressed = pointer->hovered;
    } else if (box_has(timeline_box(ui), pointer->spot)) {
        pointer->gesture = GESTURE_SCRUB;
        send_scrub(ui);
    } else {
        press_on_cells(ui, with_shift);
    }
}

void pointer_release(Ui *ui, Button button)
{
    Pointer *pointer = &ui->pointer;
    if (button != pointer->button)
        return;
    if (pointer->gesture == GESTURE_SELECT) {
        pointer->selected = ui_send(ui, (Request){REQUEST_SELECT, .area = pointer_selection(ui)});
    } else if (pointer->gesture == GESTURE_GRAB) {
        begin_stroke(ui);
    } else if (pointer->gesture == GESTURE_MOVE) {
        ui_send(ui, (Request){REQUEST_PLACE, .shift = pointer_ghost_shift(ui)});
    } else if (pointer->has_scrubbed) {
        send_scrub(ui);
    }
    const Command *clicked = pointer->pressed == pointer->hovered ? pointer->pressed : NULL;
    pointer_abandon(ui);
    if (clicked)
        command_perform(ui, clicked);
}

void pointer_abandon(Ui *ui)
{
    Pointer *pointer = &ui->pointer;
    if (pointer->gesture == GESTURE_DRAW || pointer->gesture == GESTURE_MOVE)
        ui_ask(ui, pointer->gesture == GESTURE_DRAW ? REQUEST_STROKE_END : REQUEST_DISMISS);
    pointer->gesture = GESTURE_NONE;
    pointer->pressed = NULL;
    pointer->has_scrubbed = false;
}

void pointer_turn_wheel(Ui *ui, double notches)
{
    if (ui->pointer.gesture != GESTURE_DRAW)
        viewport_zoom_by(&ui->viewport, ui->pointer.spot, notches * ZOOM_PER_NOTCH);
}
