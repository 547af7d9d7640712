/* PNG and GIF. */
#include "view/image.h"

#include "formats/output.h"

#include <cgif.h>
#include <math.h>
#include <png.h>
#include <stdlib.h>

typedef struct {
    uint8_t colours[256][3];
} Channels;

static Channels channels_of(const Palette *palette)
{
    Channels channels;
    for (int i = 0; i < 256 * 3; i++)
        channels.colours[i / 3][i % 3] = (uint8_t)(palette->colours[i / 3] >> (16 - i % 3 * 8));
    return channels;
}

static bool write_png(const Image *image, Output *output, Error *error)
{
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = PNG_FORMAT_RGB_COLORMAP,
                     .colormap_entries = 256};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    char *bytes = allocate(size, error);
    if (!bytes)
        return false;
    Channels channels = channels_of(&image->palette);
    bool encoded = png_image_write_to_memory(&png, bytes, &size, 0, image->pixels, 0, &channels);
    if (encoded)
        output_write(output, bytes, size);
    free(bytes);
    return encoded ? output_finish(output, error) : FAIL(error, "%s", png.message);
}

bool image_save_png(const Image *image, const char *path, const Cancel *cancel, Error *error)
{
    Output *output = output_to_file(path, (OutputOptions){.cancel = cancel}, error);
    bool saved = output && write_png(image, output, error);
    output_close(output);
    return saved;
}

struct Gif {
    Output *output;
    CGIF *encoder;
};

/* The output remembers a failure, and tells its true cause at the end. */
static int write_bytes(void *output, const uint8_t *bytes, const size_t length)
{
    output_write(output, (const char *)bytes, length);
    return 0;
}

Gif *gif_begin(const char *path, const Image *first, Error *error)
{
    Gif *gif = allocate(sizeof *gif, error);
    if (!gif)
        return NULL;
    gif->output = output_to_file(path, (OutputOptions){0}, error);
    Channels channels = channels_of(&first->palette);
    CGIF_Config config = {
        .pGlobalPalette = (uint8_t *)&channels,
        .numGlobalPaletteEntries = 256,
        .attrFlags = CGIF_ATTR_IS_ANIMATED,
        .numLoops = CGIF_INFINITE_LOOP,
        .width = (uint16_t)first->width,
        .height = (uint16_t)first->height,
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
    CGIF_FrameConfig config = {.pImageData = frame->pixels,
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
