#include "frontends/sdl/painter.h"

#include "frontends/sdl/texture_cache.h"

enum { BATCH = 8192, TEXTURE_STEP = 256 };

struct Painter {
    SDL_Renderer *renderer;
    Stencils *stencils;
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
        painter->stencils = stencils_create(painter->renderer, error);
    else
        error_set(error, "cannot draw in the window: %s", SDL_GetError());
    if (painter->stencils)
        return painter;
    painter_destroy(painter);
    return NULL;
}

void painter_destroy(Painter *painter)
{
    if (!painter)
        return;
    stencils_destroy(painter->stencils);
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
    stencils_forget(painter->stencils);
}

int painter_measure(void *painter, const char *text, int size)
{
    return stencil_of_text(((Painter *)painter)->stencils, text, size).width;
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
static void paint_stencil(Painter *painter, Stencil stencil, const SDL_Rect *part, Box box,
                          Colour colour)
{
    if (!stencil.texture)
        return;
    SDL_Color tint = channels_of(colour);
    SDL_Rect place = rect_of(box);
    flush_boxes(painter);
    SDL_SetTextureColorMod(stencil.texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(stencil.texture, tint.a);
    SDL_RenderCopy(painter->renderer, stencil.texture, part, &place);
}

static void paint_rounded_box(Painter *painter, Box box, int radius, Colour colour)
{
    int inner_width = box.width - 2 * radius;
    int inner_height = box.height - 2 * radius;
    add_box(painter, (Box){box.x + radius, box.y, inner_width, box.height}, colour);
    add_box(painter, (Box){box.x, box.y + radius, radius, inner_height}, colour);
    add_box(painter, (Box){box.x + radius + inner_width, box.y + radius, radius, inner_height},
            colour);

    Stencil disc = stencil_of_icon(painter->stencils, ICON_DISC, 2 * radius);
    for (int i = 0; i < 4; i++) {
        SDL_Rect quarter = {(i & 1) * radius, (i >> 1) * radius, radius, radius};
        Box corner = {box.x + (i & 1) * (radius + inner_width),
                      box.y + (i >> 1) * (radius + inner_height), radius, radius};
        paint_stencil(painter, disc, &quarter, corner, colour);
    }
}

static void paint_text(Painter *painter, const Mark *mark, const char *text)
{
    Stencil stencil = stencil_of_text(painter->stencils, text, mark->size);
    Box box = {mark->box.x, mark->box.y + (mark->box.height - stencil.height) / 2, stencil.width,
               stencil.height};
    paint_stencil(painter, stencil, NULL, box, mark->colour);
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
        paint_stencil(painter, stencil_of_icon(painter->stencils, mark->icon, mark->box.width),
                      NULL, mark->box, mark->colour);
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
