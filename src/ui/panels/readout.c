/* Figures that matter only now and then, in a corner: where the pointer is while editing, the state
 * under it, the size of the selection, and a speed that the toolbar does not tell. Clicks go
 * through it. */
#include "ui/panels/panels.h"

enum { INSET = 10, HEIGHT = 26, GAP = 4 };

static Phrase signed_readable(Wide value)
{
    return phrase_of("%s%s", value < 0 ? "-" : "",
                     readable(wide_digits(value < 0 ? -value : value)).text);
}

/* Gives the place for the next. */
static Box draw_reading(Pen pen, Box place, Phrase text)
{
    int inset = pixels(pen, INSET);
    place.width = draw_figures(pen_ruler(pen), place, text.text) + 2 * inset;
    canvas_box(pen.canvas, place, pixels(pen, 7), colour_faded(pen.theme->panel, 0.85));
    draw_figures(pen, box_after(place, inset), text.text);
    place.y += place.height + pixels(pen, GAP);
    return place;
}

static void draw(const Panel *panel, const App *app, Pen pen)
{
    (void)panel;
    const Frame *frame = &app->frame;
    bool hides_toolbar = app->now >= app_hiding_time(app);
    if (!show_until(pen, MAX(app_hiding_time(app), app->keyed_at + REST_TIME)))
        return;
    Box place = {pixels(pen, MARGIN), pixels(pen, BELOW_TOOLBAR), .height = pixels(pen, HEIGHT)};
    if (hides_toolbar || app_shortfall(app) > 0 || app->speed.step > 1)
        place = draw_reading(
            pen, place, phrase_of("Speed %s", readable_pace(app->speed, app_shortfall(app)).text));

    if (app->searcher.is_running)
        place = draw_reading(
            pen, place,
            phrase_of("Searching: %s soups",
                      readable(wide_digits(app->searcher.findings.census.soups)).text));

    Rect selection = app_selection(app);
    if (!rect_is_empty(selection))
        place =
            draw_reading(pen, place,
                         phrase_of("Selection %s×%s", readable(wide_digits(selection.width)).text,
                                   readable(wide_digits(selection.height)).text));

    bool is_editing = !frame_is_running(frame) || frame->has_ghost || app->has_cursor ||
                      !rect_is_empty(selection);
    bool is_aimed = app->has_cursor || (app->pointer.is_inside && !hides_toolbar);
    Point cell = grid_wrapped(frame->info.grid, app_aimed_cell(app));
    if (is_editing && is_aimed)
        place = draw_reading(
            pen, place,
            phrase_of("x %s  y %s", signed_readable(cell.x).text, signed_readable(cell.y).text));

    int state =
        frame->raster.view.scale == 0 ? raster_sample(&frame->raster, app_aimed_cell(app)) : 0;
    if (is_aimed && state > 0 && rule_states(frame->info.rule) > 2)
        draw_reading(pen, place, phrase_of("%s", rule_state_look(frame->info.rule, state).name));
}

const PanelType readout_panel = {.size = sizeof(Panel), .draw = draw};
