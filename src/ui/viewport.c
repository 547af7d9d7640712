#include "ui/viewport.h"

#include "ui/ui.h"

#include <math.h>

/* A glide covers about two thirds of what is left of its way in this time. */
static const Seconds GLIDE_TIME = 0.05;
/* In units of layout: room for the toolbar and the status line, and the largest fitted cell. */
static const Spot FIT_MARGIN = {40, 72};
static const double FIT_MAX_ZOOM = 24;
/* From here up, a cell that was a fraction of a pixel larger would make the grid look uneven. */
static const double WHOLE_PIXELS_FROM = 4;

double ui_default_zoom(double scale)
{
    return round(8 * scale);
}

static double zoom_for_area(const Viewport *viewport)
{
    return camera_zoom_to_fit(&viewport->goal, viewport->area, (Spot){0, 0});
}

static void set_off(Viewport *viewport)
{
    camera_confine(&viewport->goal, viewport->area);
    viewport->is_gliding = true;
    viewport->is_fitted = false;
}

void viewport_fit(Viewport *viewport, Rect pattern)
{
    Camera *goal = &viewport->goal;
    Rect shown = viewport->area;
    double zoom = ui_default_zoom(viewport->scale);
    if (!rect_is_empty(pattern)) {
        Spot margin = {FIT_MARGIN.x * viewport->scale, FIT_MARGIN.y * viewport->scale};
        zoom = MIN(camera_zoom_to_fit(goal, pattern, margin), FIT_MAX_ZOOM * viewport->scale);
        zoom = zoom >= 1 ? floor(zoom) : zoom;
        shown = pattern;
    }
    if (viewport->is_bounded && (rect_is_empty(pattern) || zoom_for_area(viewport) >= zoom)) {
        zoom = zoom_for_area(viewport);
        zoom = zoom - floor(zoom) < 0.02 * zoom && zoom >= 1 ? floor(zoom) : zoom;
        shown = viewport->area;
    }
    goal->zoom = MIN(zoom, CAMERA_MAX_ZOOM);
    camera_centre_on(goal, shown);
    set_off(viewport);
    viewport->fitted = pattern;
    viewport->is_fitted = true;
}

void viewport_resize(Viewport *viewport, int width, int height, double scale)
{
    viewport->goal.width = MAX(width, 1);
    viewport->goal.height = MAX(height, 1);
    viewport->scale = scale;
    if (viewport->is_fitted)
        viewport_fit(viewport, viewport->fitted);
    viewport_arrive(viewport);
}

static double within_limits(const Viewport *viewport, double zoom)
{
    return CLAMP(zoom, MIN(zoom_for_area(viewport) / 2, 1), CAMERA_MAX_ZOOM);
}

void viewport_set_zoom(Viewport *viewport, double zoom)
{
    if (zoom != viewport->goal.zoom) {
        viewport->goal.zoom = within_limits(viewport, zoom);
        set_off(viewport);
    }
}

void viewport_zoom_by(Viewport *viewport, Spot about, double steps)
{
    double zoom = viewport->goal.zoom * exp2(CLAMP(steps, -8, 8));
    /* Rounding would swallow the small steps of a touchpad. */
    if (zoom >= WHOLE_PIXELS_FROM && fabs(zoom - viewport->goal.zoom) >= 1)
        zoom = round(zoom);
    camera_zoom_about(&viewport->goal, about, within_limits(viewport, zoom));
    set_off(viewport);
}

void viewport_pan(Viewport *viewport, Spot by)
{
    camera_drag(&viewport->goal, by);
    set_off(viewport);
}

void viewport_drag(Viewport *viewport, Spot by)
{
    camera_drag(&viewport->camera, by);
    camera_confine(&viewport->camera, viewport->area);
    viewport_pan(viewport, by);
}

void viewport_shift(Viewport *viewport, Point by)
{
    viewport->camera.cell = point_plus(viewport->camera.cell, by);
    viewport->goal.cell = point_plus(viewport->goal.cell, by);
    viewport->fitted = rect_moved(viewport->fitted, by);
}

void viewport_arrive(Viewport *viewport)
{
    viewport->camera = viewport->goal;
    viewport->is_gliding = false;
    viewport->glided_at = 0;
}

void viewport_update(Viewport *viewport, Seconds now)
{
    if (!viewport->is_gliding)
        return;
    Seconds elapsed = viewport->glided_at > 0 ? now - viewport->glided_at : 1.0 / 60;
    viewport->glided_at = now;
    if (!camera_approach(&viewport->camera, &viewport->goal, -expm1(-elapsed / GLIDE_TIME)))
        viewport_arrive(viewport);
}
