#include "view/gif.h"

#include "formats/output.h"

#include <cgif.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum { MOST_COLOURS = 256, REMEMBERED_BITS = 20 };

struct Gif {
    Output *output;
    CGIF *encoder;
    int count;
    uint8_t colours[MOST_COLOURS][3];
    /* Colours that have been matched lately, with their place in the table for an opacity. */
    Colour matches[1 << REMEMBERED_BITS];
    uint8_t pixels[];
};

static int distance(const uint8_t a[3], const uint8_t b[3])
{
    static const int weights[] = {3, 4, 2};
    int sum = 0;
    for (int i = 0; i < 3; i++)
        sum += weights[i] * (a[i] - b[i]) * (a[i] - b[i]);
    return sum;
}

static int nearest_to(const Gif *gif, Colour colour, int *least)
{
    uint8_t channels[3];
    colour_split(colour, channels);
    int nearest = 0;
    *least = INT_MAX;
    for (int i = 0; i < gif->count; i++) {
        int apart = distance(channels, gif->colours[i]);
        nearest = apart < *least ? i : nearest;
        *least = MIN(apart, *least);
    }
    return nearest;
}

/* Unless the table is full, or has a colour within that many levels of it. */
static void offer(Gif *gif, Colour colour, int tolerance)
{
    int least;
    nearest_to(gif, colour, &least);
    if (gif->count < MOST_COLOURS && least > 9 * tolerance * tolerance)
        colour_split(colour, gif->colours[gif->count++]);
}

/* First come the colours of large areas, in which a step would show. What room is left goes to the
 * cells, and then to their edges against the glow. */
static void choose_colours(Gif *gif, const Theme *theme, int states)
{
    Palette glow;
    Palette cells;
    Palette densities;
    palette_for_glow(&glow, theme);
    palette_for_states(&cells, theme, states);
    palette_for_densities(&densities, theme);
    const Colour exact[] = {theme->background, theme->beyond_edge, theme->grid_line,
                            cells.colours[SHADE_NEWBORN]};
    for (int i = 0; i < COUNT(exact); i++)
        offer(gif, exact[i], 0);
    for (int level = 0; level < 256 && (theme->bloom > 0 || theme->exposure > 0); level++)
        offer(gif, glow.colours[level], 1 + level / 100);
    for (int shade = 255; shade > 0; shade--) {
        offer(gif, cells.colours[shade], 6);
        offer(gif, densities.colours[shade], 9);
    }
    for (int tolerance = 16; tolerance >= 4; tolerance /= 2) {
        for (int shade = SHADE_OLD; shade > 0; shade--) {
            for (int level = 0; level < 256; level += 64) {
                for (int quarters = 1; quarters < 4; quarters++)
                    offer(gif,
                          colour_mix(glow.colours[level], cells.colours[shade], quarters / 4.0),
                          tolerance);
            }
        }
    }
}

static uint8_t match(Gif *gif, Colour colour)
{
    Colour *known = &gif->matches[colour * 2654435761U >> (32 - REMEMBERED_BITS)];
    if ((*known ^ colour) << 8 != 0 || *known == 0)
        *known = (colour & 0xFFFFFF) | (Colour)nearest_to(gif, colour, &(int){0}) << 24;
    return (uint8_t)(*known >> 24);
}

/* The output remembers a failure, and tells its true cause at the end. */
static int write_bytes(void *output, const uint8_t *bytes, const size_t length)
{
    output_write(output, (const char *)bytes, length);
    return 0;
}

Gif *gif_begin(const char *path, Size size, const Theme *theme, int states, Error *error)
{
    Gif *gif = allocate(sizeof *gif + (size_t)size.width * (size_t)size.height, error);
    if (!gif)
        return NULL;
    gif->output = output_to_file(path, (OutputOptions){0}, error);
    choose_colours(gif, theme, states);
    CGIF_Config config = {
        .pGlobalPalette = (uint8_t *)gif->colours,
        .numGlobalPaletteEntries = (uint16_t)gif->count,
        .attrFlags = CGIF_ATTR_IS_ANIMATED,
        .numLoops = CGIF_INFINITE_LOOP,
        .width = (uint16_t)size.width,
        .height = (uint16_t)size.height,
        .pWriteFn = write_bytes,
        .pContext = gif->output,
    };
    gif->encoder = gif->output ? cgif_newgif(&config) : NULL;
    if (gif->encoder)
        return gif;
    if (gif->output)
        error_set(error, "out of memory");
    gif_end(gif, false, error);
    return NULL;
}

bool gif_add(Gif *gif, const Image *frame, Seconds duration, Error *error)
{
    for (size_t i = 0; i < (size_t)frame->width * (size_t)frame->height; i++)
        gif->pixels[i] = match(gif, frame->pixels[i]);
    CGIF_FrameConfig config = {.pImageData = gif->pixels,
                               .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                               .delay = (uint16_t)round(100 * duration)};
    if (cgif_addframe(gif->encoder, &config) != CGIF_OK)
        return FAIL(error, "cannot encode a frame");
    return !output_has_failed(gif->output) || output_finish(gif->output, error);
}

bool gif_end(Gif *gif, bool is_whole, Error *error)
{
    if (!gif)
        return false;
    if (gif->encoder && cgif_close(gif->encoder) != CGIF_OK && is_whole)
        is_whole = FAIL(error, "cannot encode a frame");
    is_whole = is_whole && output_finish(gif->output, error);
    output_close(gif->output);
    free(gif);
    return is_whole;
}
