#include "view/cell_colours.h"

#include <math.h>

/* Any faster, and a generation is too few frames to ease through. */
static const double FASTEST_TO_EASE = 20;
static const Seconds LONGEST_EASING = 0.3;

/* Of a trail, for each generation of its length. */
static const Seconds SHORTEST_TRAIL = 0.012;
static const Seconds LONGEST_TRAIL = 0.09;

void cell_colours_set_look(CellColours *cell_colours, const Theme *theme, int states, bool is_calm)
{
    cell_colours->theme = theme;
    cell_colours->states = states;
    cell_colours->is_calm = is_calm;
    palette_for_states(&cell_colours->by_state, theme, states);
    palette_for_densities(&cell_colours->by_density, theme);
    cell_colours->eased = cell_colours->by_state;
}

void cell_colours_release(CellColours *cell_colours)
{
    shading_release(&cell_colours->shading);
}

static bool has_trails(const CellColours *cell_colours)
{
    return !cell_colours->is_calm && cell_colours->theme->trail_length > 0;
}

bool cell_colours_take(CellColours *cell_colours, const Raster *raster, Generation generations,
                       double rate, Seconds now, Error *error)
{
    if (generations != 0) {
        if (cell_colours->is_easing)
            shading_bury(&cell_colours->shading, has_trails(cell_colours));
        cell_colours->stepped_at = now;
        cell_colours->easing_time = MIN(0.9 / rate, LONGEST_EASING);
        cell_colours->is_easing = generations == 1 && rate <= FASTEST_TO_EASE &&
                                  !cell_colours->is_calm && cell_colours->states == 2;
    }
    Wake wake = cell_colours->is_easing    ? WAKE_EASED
                : has_trails(cell_colours) ? WAKE_TRAIL
                                           : WAKE_NONE;
    bool taken = shading_update(&cell_colours->shading, raster, cell_colours->states, generations,
                                wake, error);
    cell_colours_update(cell_colours, rate, now);
    return taken;
}

static void ease(CellColours *cell_colours, double share)
{
    const Colour *now = cell_colours->by_state.colours;
    Colour *eased = cell_colours->eased.colours;
    Colour after_death = now[has_trails(cell_colours) ? SHADE_FRESH_TRAIL : 0];
    for (int shade = SHADE_JUST_DIED; shade < SHADE_NEWBORN; shade++)
        eased[shade] = colour_mix(now[shade], after_death, share);
    for (int shade = SHADE_NEWBORN; shade < SHADE_OLD; shade++)
        eased[shade] = colour_mix(now[shade > SHADE_NEWBORN ? shade - 1 : 0], now[shade], share);
}

/* A trail lasts a few generations: any longer and a fast run is all trail. */
static void fade(CellColours *cell_colours, double rate, Seconds now)
{
    Seconds lifetime =
        MAX(cell_colours->theme->trail_length, 1) * CLAMP(1 / rate, SHORTEST_TRAIL, LONGEST_TRAIL);
    double shades = MIN((now - cell_colours->faded_at) / lifetime, 1) * SHADE_FRESH_TRAIL;
    if (shades >= 1 || cell_colours->shading.trail_left == 0) {
        shading_fade(&cell_colours->shading, (int)round(shades));
        cell_colours->faded_at = now;
    }
}

void cell_colours_update(CellColours *cell_colours, double rate, Seconds now)
{
    fade(cell_colours, rate, now);
    if (!cell_colours->is_easing)
        return;
    double time = (now - cell_colours->stepped_at) / cell_colours->easing_time;
    cell_colours->is_easing = time < 1;
    if (cell_colours->is_easing)
        ease(cell_colours, time * (2 - time));
    else
        shading_bury(&cell_colours->shading, has_trails(cell_colours));
}

bool cell_colours_is_moving(const CellColours *cell_colours)
{
    return cell_colours->is_easing || cell_colours->shading.trail_left > 0;
}

const Palette *cell_colours_palette(const CellColours *cell_colours)
{
    if (cell_colours->shading.shades.view.scale > 0)
        return &cell_colours->by_density;
    return cell_colours->is_easing ? &cell_colours->eased : &cell_colours->by_state;
}

int layer_gap(const Layer *layer)
{
    double zoom = layer->camera.zoom;
    return layer->ruling == RULING_NONE || zoom < LAYER_BOXES_FROM ? 0 : zoom < 32 ? 1 : 2;
}

/* The lines come in gradually, so that zooming does not flash. Lines for drawing go on to be
 * stronger. */
Colour layer_grid_colour(const Layer *layer)
{
    const Theme *theme = layer->cell_colours->theme;
    double zoom = layer->camera.zoom;
    if (layer->ruling < RULING_LINES)
        return theme->background;
    Colour colour = colour_mix(theme->background, theme->grid_line,
                               CLAMP((zoom - LAYER_BOXES_FROM + 2) / 8, 0, 1));
    return layer->ruling == RULING_FOR_DRAWING
               ? colour_mix(colour, theme->edge, CLAMP((zoom - 12) / 8, 0, 1) * 0.3)
               : colour;
}
