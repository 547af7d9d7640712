#include "view/theme.h"

const Theme theme_default = {
    .background = 0xFF0B0F1E,
    .beyond_edge = 0xFF04060C,
    .edge = 0xFF4A5CA8,
    .grid_line = 0xFF19203A,
    .ages = {0xFFD9FFF0, 0xFF4FF0C8, 0xFF2FB8FF, 0xFF6F7DFF, 0xFFB765F5},
    .trail = 0xFF1F3F7A,
    .dying = {0xFFFF7A59, 0xFFC23C8F, 0xFF35206B},
    .densities = {0xFF7A4FE0, 0xFF5F72F0, 0xFF2FB8FF, 0xFF4FF0C8, 0xFFEFFFF8},

    .panel = 0xF2161C30,
    .outline = 0xFF2C3657,
    .text = 0xFFE8ECF8,
    .quiet_text = 0xFF96A1C2,
    .accent = 0xFF4FF0C8,
    .warning = 0xFFFFB070,
};

Colour colour_mix(Colour from, Colour to, double share)
{
    Colour mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        double channel = (from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share;
        mixed |= (Colour)(channel + 0.49) << shift;
    }
    return mixed;
}

Colour colour_faded(Colour colour, double opacity)
{
    return colour_mix(colour & 0xFFFFFF, colour, opacity);
}
