#include "view/shading.h"

#include <math.h>
#include <string.h>

static size_t sample_count(const Raster *raster)
{
    return (size_t)raster->view.width * (size_t)raster->view.height;
}

/* A cell that comes into view has an unknown past, and most such cells are old. */
static bool follow_view(Shading *shading, const Raster *raster, Error *error)
{
    Raster old = shading->shades;
    Raster *moved = &shading->spare;
    if (!raster_reset(moved, raster->view, error))
        return false;
    uint8_t unknown = (uint8_t)(SHADE_NEWBORN + shading->age_limit);
    for (size_t i = 0, count = sample_count(raster); i < count; i++)
        moved->samples[i] = raster->samples[i] ? unknown : 0;

    Rect shared = rect_intersection(view_samples(old.view), view_samples(raster->view));
    bool same_scale = old.view.scale == raster->view.scale;
    for (Position y = shared.y; same_scale && y < shared.y + shared.height; y++) {
        Point start = {shared.x, y};
        memcpy(raster_at(moved, start), raster_at(&old, start), (size_t)shared.width);
    }
    shading->shades = *moved;
    shading->spare = old;
    return true;
}

/* Written without branches, for the compiler to vectorise. */
static void age(uint8_t *restrict shades, const uint8_t *restrict states, size_t count,
                uint8_t older, Wake wake)
{
    uint8_t oldest_to_age = (uint8_t)(SHADE_OLD - older);
    uint8_t trail = wake == WAKE_EASED   ? SHADE_JUST_DIED
                    : wake == WAKE_TRAIL ? SHADE_FRESH_TRAIL
                                         : 0;
    uint8_t ages_kept = wake == WAKE_EASED ? SHADE_NEWBORN - SHADE_JUST_DIED - 1 : 0;
    for (size_t i = 0; i < count; i++) {
        uint8_t shade = shades[i];
        uint8_t age = (uint8_t)(shade - SHADE_NEWBORN);
        uint8_t aged = (uint8_t)((shade < oldest_to_age ? shade : oldest_to_age) + older);
        uint8_t died = (uint8_t)(trail + (age < ages_kept ? age : ages_kept));
        uint8_t if_alive = shade >= SHADE_NEWBORN ? aged : SHADE_NEWBORN;
        uint8_t if_dead = shade >= SHADE_NEWBORN ? died : shade;
        shades[i] = states[i] ? if_alive : if_dead;
    }
}

static void shade_dying(uint8_t *shades, const uint8_t *states, size_t count, int state_count)
{
    uint8_t shade_of[MAX_STATES] = {0};
    for (int state = 2; state < state_count; state++)
        shade_of[state] = (uint8_t)(SHADE_FRESH_TRAIL -
                                    (SHADE_FRESH_TRAIL - 1) * (state - 2) / (state_count - 2));
    for (size_t i = 0; i < count; i++)
        shades[i] = states[i] == 1 ? shades[i] : shade_of[states[i]];
}

bool shading_update(Shading *shading, const Raster *raster, int states, Generation generations,
                    Wake wake, Error *error)
{
    uint8_t older = (uint8_t)CLAMP(generations, 0, SHADE_OLD - SHADE_NEWBORN);
    if (sample_count(&shading->shades) == 0)
        older = 0; /* This is the first raster. */
    if (!view_equal(shading->shades.view, raster->view) && !follow_view(shading, raster, error))
        return false;
    shading->age_limit = MIN(shading->age_limit + older, SHADE_OLD - SHADE_NEWBORN);
    size_t count = sample_count(raster);
    if (count == 0)
        return true;

    if (raster->view.scale > 0) {
        memcpy(shading->shades.samples, raster->samples, count);
        shading->trail_left = 0;
        return true;
    }
    wake = older > 0 && states == 2 ? wake : WAKE_NONE;
    age(shading->shades.samples, raster->samples, count, older, wake);
    if (states > 2)
        shade_dying(shading->shades.samples, raster->samples, count, states);
    if (wake == WAKE_TRAIL)
        shading->trail_left = SHADE_FRESH_TRAIL;
    return true;
}

void shading_forget(Shading *shading, bool is_start)
{
    enum { NEUTRAL_AGE = 12 };
    shading->shades.view = (View){0};
    shading->age_limit = is_start ? 0 : NEUTRAL_AGE;
    shading->trail_left = 0;
}

void shading_bury(Shading *shading, bool leaves_trails)
{
    if (shading->shades.view.scale > 0)
        return;
    uint8_t trail = leaves_trails ? SHADE_FRESH_TRAIL : 0;
    uint8_t *shades = shading->shades.samples;
    for (size_t i = 0, count = sample_count(&shading->shades); i < count; i++)
        shades[i] = shades[i] >= SHADE_JUST_DIED && shades[i] < SHADE_NEWBORN ? trail : shades[i];
    shading->trail_left = MAX(shading->trail_left, trail);
}

void shading_fade(Shading *shading, int amount)
{
    uint8_t weaker = (uint8_t)MIN(amount, shading->trail_left);
    if (weaker == 0)
        return;
    shading->trail_left -= weaker;
    uint8_t *shades = shading->shades.samples;
    for (size_t i = 0, count = sample_count(&shading->shades); i < count; i++) {
        uint8_t loss = shades[i] < weaker ? shades[i] : weaker;
        shades[i] = (uint8_t)(shades[i] - (shades[i] < SHADE_JUST_DIED ? loss : 0));
    }
}

void shading_release(Shading *shading)
{
    raster_release(&shading->shades);
    raster_release(&shading->spare);
}

void palette_for_states(Palette *palette, const Theme *theme, int states)
{
    for (int shade = 0; shade <= SHADE_FRESH_TRAIL; shade++) {
        double strength = (double)shade / SHADE_FRESH_TRAIL;
        palette->colours[shade] =
            colour_mix(theme->background, gradient_at(&theme->trail, 1 - strength),
                       pow(strength, 2.0 / MAX(theme->trail.count, 1)));
        if (states > 2 && shade > 0)
            palette->colours[shade] = gradient_at(&theme->dying, 1 - strength);
    }
    /* Most cells die within a few generations, so those get most of the colours. */
    for (int shade = SHADE_NEWBORN; shade <= SHADE_OLD; shade++) {
        double share = log(shade - SHADE_NEWBORN + 1) / log(SHADE_OLD - SHADE_NEWBORN + 1);
        palette->colours[shade] = gradient_at(&theme->ages, pow(share, 0.8));
    }
    for (int shade = SHADE_JUST_DIED; shade < SHADE_NEWBORN; shade++)
        palette->colours[shade] = palette->colours[shade - SHADE_JUST_DIED + SHADE_NEWBORN];
}

void palette_for_densities(Palette *palette, const Theme *theme)
{
    palette->colours[0] = theme->background;
    for (int density = 1; density <= 255; density++)
        palette->colours[density] = gradient_at(&theme->densities, (density - 1) / 254.0);
}

Palette palette_plain(const Theme *theme, double opacity)
{
    Palette palette = {{colour_faded(theme->background, opacity < 1 ? 0 : 1),
                        colour_faded(theme->accent, opacity)}};
    Colour dying = colour_faded(gradient_at(&theme->dying, 0.3), opacity);
    for (int state = 2; state < COUNT(palette.colours); state++)
        palette.colours[state] = dying;
    return palette;
}

void palette_paint(const Raster *shades, const Palette *palette, Rect samples, Colour *pixels,
                   ptrdiff_t stride)
{
    int width = (int)samples.width;
    for (Position y = samples.y; y < samples.y + samples.height; y++, pixels += stride) {
        const uint8_t *row = raster_at(shades, (Point){samples.x, y});
#pragma GCC unroll 8
        for (int x = 0; x < width; x++)
            pixels[x] = palette->colours[row[x]];
    }
}
