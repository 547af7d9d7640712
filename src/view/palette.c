#include "view/palette.h"

#include <math.h>
#include <stdlib.h>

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
    for (int shade = SHADE_BLINKING; shade <= SHADE_LONG_BLINKING; shade++)
        palette->colours[shade] = palette->colours[SHADE_NEWBORN];
}

Colour palette_legible(const Theme *theme, uint32_t colour)
{
    enum { LEAST_DIFFERENCE = 90 };
    uint8_t own[3];
    uint8_t ground[3];
    colour_split(colour, own);
    colour_split(theme->background, ground);
    int difference = abs(own[0] - ground[0]) + abs(own[1] - ground[1]) + abs(own[2] - ground[2]);
    return colour_mix(colour | 0xFF000000, theme->text, difference < LEAST_DIFFERENCE ? 0.3 : 0);
}

void palette_for_rule(Palette *palette, const Theme *theme, const Rule *rule)
{
    palette->colours[0] = theme->background;
    for (int state = 1; state < rule_states(rule); state++)
        palette->colours[state] = palette_legible(theme, rule_state_look(rule, state).colour);
}

void palette_for_densities(Palette *palette, const Theme *theme)
{
    palette->colours[0] = theme->background;
    for (int density = 1; density <= 255; density++)
        palette->colours[density] = gradient_at(&theme->densities, (density - 1) / 254.0);
}

void palette_for_glow(Palette *palette, const Theme *theme)
{
    /* The background is the gradient's first stop. */
    int stops = theme->glow.count;
    for (int level = 0; level <= 255; level++) {
        double place = level / 255.0 * stops;
        palette->colours[level] = place <= 1
                                      ? colour_mix(theme->background, theme->glow.stops[0], place)
                                      : gradient_at(&theme->glow, (place - 1) / (stops - 1));
    }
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
