#include "view/cell_colours.h"

#include <math.h>

/* Any faster, and a generation is too few frames to ease through. */
static const double FASTEST_TO_EASE = 20;
static const Seconds LONGEST_EASING = 0.3;

/* Of a trail, for each generation of its length. */
static const Seconds SHORTEST_TRAIL = 0.012;
static const Seconds LONGEST_TRAIL = 0.09;

void scenery_set_look(Scenery *scenery, const Theme *theme, int states, bool is_calm)
{
    scenery->theme = theme;
    scenery->states = states;
    scenery->is_calm = is_calm;
    palette_for_states(&scenery->by_state, theme, states);
    palette_for_densities(&scenery->by_density, theme);
    scenery->eased = scenery->by_state;
}

void scenery_release(Scenery *scenery)
{
    shading_release(&scenery->shading);
}

static bool has_trails(const Scenery *scenery)
{
    return !scenery->is_calm && scenery->theme->trail_length > 0;
}

bool scenery_take(Scenery *scenery, const Raster *raster, Generation generations, double rate,
                  Seconds now, Error *error)
{
    if (generations != 0) {
        if (scenery->is_easing)
            shading_bury(&scenery->shading, has_trails(scenery));
        scenery->stepped_at = now;
        scenery->easing_time = MIN(0.9 / rate, LONGEST_EASING);
        scenery->is_easing = generations == 1 && rate <= FASTEST_TO_EASE && !scenery->is_calm &&
                             scenery->states == 2;
    }
    Wake wake = scenery->is_easing ? WAKE_EASED : has_trails(scenery) ? WAKE_TRAIL : WAKE_NONE;
    bool taken =
        shading_update(&scenery->shading, raster, scenery->states, generations, wake, error);
    scenery_update(scenery, rate, now);
    return taken;
}

static void ease(Scenery *scenery, double share)
{
    const Colour *now = scenery->by_state.colours;
    Colour *eased = scenery->eased.colours;
    Colour after_death = now[has_trails(scenery) ? SHADE_FRESH_TRAIL : 0];
    for (int shade = SHADE_JUST_DIED; shade < SHADE_NEWBORN; shade++)
        eased[shade] = colour_mix(now[shade], after_death, share);
    for (int shade = SHADE_NEWBORN; shade < SHADE_OLD; shade++)
        eased[shade] = colour_mix(now[shade > SHADE_NEWBORN ? shade - 1 : 0], now[shade], share);
}

/* A trail lasts a few generations: any longer and a fast run is all trail. */
static void fade(Scenery *scenery, double rate, Seconds now)
{
    Seconds lifetime =
        MAX(scenery->theme->trail_length, 1) * CLAMP(1 / rate, SHORTEST_TRAIL, LONGEST_TRAIL);
    double shades = MIN((now - scenery->faded_at) / lifetime, 1) * SHADE_FRESH_TRAIL;
    if (shades >= 1 || scenery->shading.trail_left == 0) {
        shading_fade(&scenery->shading, (int)round(shades));
        scenery->faded_at = now;
    }
}

void scenery_update(Scenery *scenery, double rate, Seconds now)
{
    fade(scenery, rate, now);
    if (!scenery->is_easing)
        return;
    double time = (now - scenery->stepped_at) / scenery->easing_time;
    scenery->is_easing = time < 1;
    if (scenery->is_easing)
        ease(scenery, time * (2 - time));
    else
        shading_bury(&scenery->shading, has_trails(scenery));
}

bool scenery_is_moving(const Scenery *scenery)
{
    return scenery->is_easing || scenery->shading.trail_left > 0;
}

const Palette *scenery_palette(const Scenery *scenery)
{
    if (scenery->shading.shades.view.scale > 0)
        return &scenery->by_density;
    return scenery->is_easing ? &scenery->eased : &scenery->by_state;
}

int layer_gap(const Layer *layer)
{
    double zoom = layer->camera.zoom;
    return layer->ruling == RULING_NONE || zoom < LAYER_BOXES_FROM ? 0 : zoom < 32 ? 1 : 2;
}

/* The lines come in gradually, so that zooming does not flash. */
Colour layer_grid_colour(const Layer *layer)
{
    const Theme *theme = layer->scenery->theme;
    double strength = CLAMP((layer->camera.zoom - LAYER_BOXES_FROM + 2) / 8, 0, 1);
    return colour_mix(theme->background, theme->grid_line,
                      layer->ruling == RULING_LINES ? strength : 0);
}
