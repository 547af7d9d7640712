/* A picture, a pixel to a cell. Its background is dead, whether that is dark, light or clear. */
#include "base/text.h"
#include "formats/images.h"

#include <png.h>
#include <stdlib.h>

enum { MOST_PIXELS = 8192 * 8192, TONES = 256, LEAST_FRAMED = 8 };

typedef struct {
    uint8_t tone, opacity;
} Pixel;

typedef struct {
    Pixel *pixels;
    size_t width, height;
} Picture;

typedef enum { PAPER_HIDDEN, PAPER_WHITE, PAPER_BLACK } Paper;

/* Puts dark ink on white, and light ink on black. */
static Paper flatten(Picture picture)
{
    size_t count = picture.width * picture.height;
    int64_t lightness = 0;
    size_t clear = 0;
    for (size_t i = 0; i < count; i++) {
        lightness += (int64_t)(picture.pixels[i].tone - TONES / 2) * picture.pixels[i].opacity;
        clear += picture.pixels[i].opacity == 0;
    }
    int paper = lightness > 0 ? 0 : 255;
    for (Pixel *pixel = picture.pixels; pixel < picture.pixels + count; pixel++)
        pixel->tone = (uint8_t)(paper + (pixel->tone - paper) * pixel->opacity / 255);
    return clear <= count / 4 ? PAPER_HIDDEN : paper ? PAPER_WHITE : PAPER_BLACK;
}

/* The lightest of the dark tones, by Otsu's method: the split that sets the two kinds furthest
 * apart. A picture of one tone is all dark or all light. */
static int find_threshold(Picture picture)
{
    double counts[TONES] = {0};
    double total = 0;
    size_t count = picture.width * picture.height;
    for (size_t i = 0; i < count; i++) {
        counts[picture.pixels[i].tone]++;
        total += picture.pixels[i].tone;
    }
    int threshold = TONES / 2;
    double best = 0;
    double dark = 0;
    double dark_total = 0;
    for (int tone = 0; tone < TONES; tone++) {
        dark += counts[tone];
        dark_total += tone * counts[tone];
        double light = (double)count - dark;
        double gap = dark > 0 && light > 0 ? (total - dark_total) / light - dark_total / dark : 0;
        if (dark * light * gap * gap > best) {
            best = dark * light * gap * gap;
            threshold = tone;
        }
    }
    return threshold;
}

/* The edge is mostly background. If it is mixed, as in a close crop, dark is taken for ink. */
static bool has_dark_background(Picture picture, int threshold)
{
    size_t dark = 0;
    size_t count = 0;
    for (size_t y = 0; y < picture.height; y++) {
        size_t step = y == 0 || y == picture.height - 1 ? 1 : MAX(picture.width - 1, 1);
        for (size_t x = 0; x < picture.width; x += step, count++)
            dark += picture.pixels[y * picture.width + x].tone <= threshold;
    }
    return 3 * dark > 2 * count;
}

/* Where the picture goes from dark to light or back, along one axis. */
typedef struct {
    bool is_found;
    int first;
    int spacing; /* The greatest that divides the distances between them. */
} Edges;

static void note_edge(Edges *edges, int place)
{
    edges->first = edges->is_found ? edges->first : place;
    edges->is_found = true;
    edges->spacing = greatest_common_divisor(edges->spacing, abs(place - edges->first));
}

/* The side of the squares that it is made of, which is 1 unless it has been enlarged. */
static int find_enlargement(Picture picture, int threshold)
{
    Edges across = {0};
    Edges down = {0};
    for (size_t y = 0; y < picture.height && across.spacing != 1 && down.spacing != 1; y++) {
        const Pixel *row = picture.pixels + y * picture.width;
        for (size_t x = 0; x < picture.width; x++) {
            bool is_light = row[x].tone > threshold;
            if (x > 0 && is_light != (row[x - 1].tone > threshold))
                note_edge(&across, (int)x);
            if (y > 0 && is_light != ((row - picture.width)[x].tone > threshold))
                note_edge(&down, (int)y);
        }
    }
    return MAX(greatest_common_divisor(across.spacing, down.spacing), 1);
}

static bool add_cells(Picture picture, Draft *draft, Error *error)
{
    Paper paper = flatten(picture);
    int threshold = find_threshold(picture);
    bool is_light_alive =
        paper == PAPER_HIDDEN ? has_dark_background(picture, threshold) : paper == PAPER_BLACK;
    int side = find_enlargement(picture, threshold);
    if (side > 2)
        draft_warn(
            draft,
            phrase_of("each pixel is read as a cell, though %dx%d may be meant for one", side, side)
                .text);
    size_t population = 0;
    bool is_added = draft_begin_cells(draft, false, error);
    for (size_t y = 0; is_added && y < picture.height; y++) {
        const Pixel *row = picture.pixels + y * picture.width;
        for (size_t left = 0; is_added && left < picture.width; left += 64) {
            uint64_t bits = 0;
            for (size_t x = 0; x < MIN(64, picture.width - left); x++)
                bits |= (uint64_t)((row[left + x].tone > threshold) == is_light_alive) << x;
            is_added = pattern_add_bits(draft->world.pattern, (Point){left, y}, 0, bits, error);
            population += (size_t)__builtin_popcountll(bits);
        }
    }
    /* Of what is inside the outermost pixels, which may be a frame. */
    if (MIN(picture.width, picture.height) > LEAST_FRAMED &&
        3 * population > 2 * (picture.width - 2) * (picture.height - 2))
        draft_warn(draft, "most of it is read as live cells; if it has a frame, crop that off");
    return is_added;
}

bool png_read_cells(const char *bytes, size_t length, Draft *draft, Error *error)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, bytes, length))
        return FAIL(error, "the picture is damaged: %s", image.message);
    image.format = PNG_FORMAT_GA;
    Picture picture = {.width = image.width, .height = image.height};
    if (picture.width * picture.height > MOST_PIXELS)
        error_set(error, "a picture can have at most as many pixels as one of 8192x8192");
    else
        picture.pixels = allocate(picture.width * picture.height * sizeof(Pixel), error);
    bool is_read =
        picture.pixels && (png_image_finish_read(&image, NULL, picture.pixels, 0, NULL) ||
                           FAIL(error, "the picture is damaged: %s", image.message));
    is_read = is_read && add_cells(picture, draft, error);
    png_image_free(&image);
    free(picture.pixels);
    return is_read;
}
