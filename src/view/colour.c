#include "view/colour.h"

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
    return (colour & 0xFFFFFF) | (Colour)((colour >> 24) * opacity + 0.49) << 24;
}

Colour gradient_at(const Gradient *gradient, double share)
{
    double place = share * (gradient->count - 1);
    int before = (int)place;
    return colour_mix(gradient->stops[before],
                      gradient->stops[MIN(before + 1, gradient->count - 1)], place - before);
}

Colour colour_over(Colour colour, Colour ground)
{
    return colour_mix(ground, colour | 0xFF000000, (colour >> 24) / 255.0);
}

Colour colour_lifted(Colour colour, Colour ground)
{
    double opacity = 1.0 / 255;
    for (int shift = 0; shift < 24; shift += 8) {
        int base = (int)(ground >> shift & 0xFF);
        int step = (int)(colour >> shift & 0xFF) - base;
        opacity = MAX(opacity, step > 0 ? step / (255.0 - base) : -step / (double)MAX(base, 1));
    }
    return colour_faded(colour_mix(ground, colour, 1 / opacity), opacity);
}
