#include "frontends/sdl/painter.h"

#include "frontends/sdl/texture_cache.h"

enum { BATCH = 8192, TEXTURE_STEP = 256 };

struct Painter {
    SDL_Renderer *renderer;
    TextureCache *cache;
    SDL_Texture *picture;
    int picture_width, picture_height;

    /* Plain boxes wait here, to be drawn together. */
    int box_count;
    SDL_BlendMode blending;
    SDL_Vertex corners[BATCH][4];
    int triangles[BATCH][6];
};

Painter *painter_create(SDL_Window *window, Error *error)
{
    Painter *painter = allocate(sizeof *painter, error);
    if (!painter)
        return NULL;
    for (int box = 0; box < BATCH; box++) {
        static const int corners[] = {0, 1, 2, 2, 1, 3};
        for (int i = 0; i < COUNT(corners); i++)
            painter->triangles[box][i] = 4 * box + corners[i];
    }

    painter->renderer =
        SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    if (!painter->renderer)
        painter->renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    if (painter->renderer)
        painter->cache = texture_cache_create(painter->renderer, error);
    else
        error_set(error, "cannot draw in the window: %s", SDL_GetError());
    if (painter->cache)
        return painter;
    painter_destroy(painter);
    return NULL;
}

void painter_destroy(Painter *painter)
{
    if (!painter)
        return;
    texture_cache_destroy(painter->cache);
    if (painter->renderer)
        SDL_DestroyRenderer(painter->renderer); /* And with it the picture. */
    free(painter);
}

static void forget_picture(Painter *painter)
{
    if (painter->picture)
        SDL_DestroyTexture(painter->picture);
    painter->picture = NULL;
}

void painter_forget_textures(Painter *painter)
{
    forget_picture(painter);
    texture_cache_forget(painter->cache);
}

int painter_measure(void *painter, const char *text, int size)
{
    return texture_of_text(((Painter *)painter)->cache, text, size).width;
}

static SDL_Color channels_of(Colour colour)
{
    return (SDL_Color){(Uint8)(colour >> 16), (Uint8)(colour >> 8), (Uint8)colour,
                       (Uint8)(colour >> 24)};
}

static SDL_Rect rect_of(Box box)
{
    return (SDL_Rect){box.x, box.y, box.width, box.height};
}

static void flush_boxes(Painter *painter)
{
    if (painter->box_count > 0)
        SDL_RenderGeometry(painter->renderer, NULL, (const SDL_Vertex *)painter->corners,
                           4 * painter->box_count, (const int *)painter->triangles,
                           6 * painter->box_count);
    painter->box_count = 0;
}

static void add_box(Painter *painter, Box box, Colour colour)
{
    /* Blending is slow without a graphics card, and cells have no need of it. */
    SDL_BlendMode wanted = colour >> 24 == 0xFF ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
    if (wanted != painter->blending || painter->box_count == BATCH) {
        flush_boxes(painter);
        SDL_SetRenderDrawBlendMode(painter->renderer, wanted);
        painter->blending = wanted;
    }
    SDL_Vertex *corners = painter->corners[painter->box_count++];
    for (int i = 0; i < 4; i++) {
        SDL_FPoint place = {(float)(box.x + (i & 1) * box.width),
                            (float)(box.y + (i >> 1) * box.height)};
        corners[i] = (SDL_Vertex){.position = place, .color = channels_of(colour)};
    }
}

/* `part` may be NULL, for all of it. */
static void paint_texture(Painter *painter, Texture image, const SDL_Rect *part, Box box,
                          Colour colour)
{
    if (!image.texture)
        return;
    SDL_Color tint = channels_of(colour);
    SDL_Rect place = rect_of(box);
    flush_boxes(painter);
    SDL_SetTextureColorMod(image.texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(image.texture, tint.a);
    SDL_RenderCopy(painter->renderer, image.texture, part, &place);
}

static void paint_rounded_box(Painter *painter, Box box, int radius, Colour colour)
{
    int inner_width = box.width - 2 * radius;
    int inner_height = box.height - 2 * radius;
    add_box(painter, (Box){box.x + radius, box.y, inner_width, box.height}, colour);
    add_box(painter, (Box){box.x, box.y + radius, radius, inner_height}, colour);
    add_box(painter, (Box){box.x + radius + inner_width, box.y + radius, radius, inner_height},
            colour);

    Texture disc = texture_of_icon(painter->cache, ICON_DISC, 2 * radius);
    for (int i = 0; i < 4; i++) {
        SDL_Rect quarter = {(i & 1) * radius, (i >> 1) * radius, radius, radius};
        Box corner = {box.x + (i & 1) * (radius + inner_width),
                      box.y + (i >> 1) * (radius + inner_height), radius, radius};
        paint_texture(painter, disc, &quarter, corner, colour);
    }
}

static void paint_text(Painter *painter, const Mark *mark, const char *text)
{
    Texture image = texture_of_text(painter->cache, text, mark->size);
    Box box = {mark->box.x, mark->box.y + (mark->box.height - image.height) / 2, image.width,
               image.height};
    paint_texture(painter, image, NULL, box, mark->colour);
}

static bool make_room_for_picture(Painter *painter, int width, int height)
{
    if (painter->picture && width <= painter->picture_width && height <= painter->picture_height)
        return true;
    forget_picture(painter);
    painter->picture_width = MAX(painter->picture_width, ROUND_UP(width, TEXTURE_STEP));
    painter->picture_height = MAX(painter->picture_height, ROUND_UP(height, TEXTURE_STEP));
    painter->picture =
        SDL_CreateTexture(painter->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING,
                          painter->picture_width, painter->picture_height);
    return painter->picture != NULL;
}

/* Smooth stretching looks one sample past the picture's right and bottom, where an older and larger
 * picture may still lie. */
static void blank_border(Colour *pixels, ptrdiff_t stride, SDL_Rect used, Colour colour)
{
    for (int y = 0; y < used.h; y++)
        pixels[y * stride + used.w] = colour;
    for (int x = 0; x <= used.w; x++)
        pixels[used.h * stride + x] = colour;
}

static void paint_picture(Painter *painter, const Picture *picture, Box box)
{
    SDL_Rect used = {0, 0, (int)picture->samples.width, (int)picture->samples.height};
    SDL_Rect locked = {0, 0, used.w + 1, used.h + 1};
    void *pixels;
    int pitch;
    if (!make_room_for_picture(painter, locked.w, locked.h) ||
        SDL_LockTexture(painter->picture, &locked, &pixels, &pitch) != 0)
        return;
    ptrdiff_t stride = pitch / (int)sizeof(Colour);
    palette_paint(picture->raster, &picture->palette, picture->samples, pixels, stride);
    blank_border(pixels, stride, used, picture->palette.colours[0]);
    SDL_UnlockTexture(painter->picture);

    SDL_Rect place = rect_of(box);
    flush_boxes(painter);
    SDL_SetTextureScaleMode(painter->picture,
                            picture->smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    bool is_opaque = picture->palette.colours[0] >> 24 == 0xFF;
    SDL_SetTextureBlendMode(painter->picture, is_opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_RenderCopy(painter->renderer, painter->picture, &used, &place);
}

static void paint_mark(Painter *painter, const Canvas *canvas, const Mark *mark)
{
    switch (mark->kind) {
    case MARK_BOX:
        if (mark->size > 0)
            paint_rounded_box(painter, mark->box, mark->size, mark->colour);
        else
            add_box(painter, mark->box, mark->colour);
        break;
    case MARK_TEXT:
        paint_text(painter, mark, canvas->strings + mark->text);
        break;
    case MARK_ICON:
        paint_texture(painter, texture_of_icon(painter->cache, mark->icon, mark->box.width), NULL,
                      mark->box, mark->colour);
        break;
    case MARK_PICTURE:
        paint_picture(painter, &canvas->pictures[mark->picture], mark->box);
        break;
    }
}

void painter_paint(Painter *painter, const Canvas *canvas)
{
    SDL_Color backdrop = channels_of(canvas->backdrop);
    SDL_SetRenderDrawColor(painter->renderer, backdrop.r, backdrop.g, backdrop.b, backdrop.a);
    SDL_RenderClear(painter->renderer);
    for (size_t i = 0; i < canvas->mark_count; i++)
        paint_mark(painter, canvas, &canvas->marks[i]);
    flush_boxes(painter);
    SDL_RenderPresent(painter->renderer);
}
