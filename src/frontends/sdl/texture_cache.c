#include "frontends/sdl/texture_cache.h"

#include <SDL_ttf.h>

/* From assets/embedded.S. */
extern const uint8_t embedded_font[];
extern const uint32_t embedded_font_size;

enum { KEPT = 768 };

typedef struct {
    char *text; /* NULL for an icon. */
    Icon icon;
    int size; /* 0 if the place is free. */
    Stencil stencil;
    uint64_t used_at;
} Kept;

struct Stencils {
    SDL_Renderer *renderer;
    TTF_Font *font;
    int font_size;
    Kept kept[KEPT];
    uint64_t uses;
};

Stencils *stencils_create(SDL_Renderer *renderer, Error *error)
{
    Stencils *stencils = allocate(sizeof *stencils, error);
    if (!stencils)
        return NULL;
    stencils->renderer = renderer;
    stencils->font_size = 12;
    if (TTF_Init() == 0)
        stencils->font = TTF_OpenFontRW(SDL_RWFromConstMem(embedded_font, (int)embedded_font_size),
                                        SDL_TRUE, stencils->font_size);
    if (!stencils->font) {
        error_set(error, "cannot load the font: %s", TTF_GetError());
        stencils_destroy(stencils);
        return NULL;
    }
    TTF_SetFontHinting(stencils->font, TTF_HINTING_LIGHT_SUBPIXEL);
    return stencils;
}

static void discard(Kept *kept)
{
    if (kept->stencil.texture)
        SDL_DestroyTexture(kept->stencil.texture);
    SDL_free(kept->text);
    *kept = (Kept){0};
}

void stencils_forget(Stencils *stencils)
{
    for (int i = 0; i < KEPT; i++)
        discard(&stencils->kept[i]);
}

void stencils_destroy(Stencils *stencils)
{
    if (!stencils)
        return;
    stencils_forget(stencils);
    TTF_CloseFont(stencils->font);
    TTF_Quit();
    free(stencils);
}

static SDL_Surface *render_text(Stencils *stencils, const char *text, int size)
{
    if (size != stencils->font_size && TTF_SetFontSize(stencils->font, size) != 0)
        return NULL;
    stencils->font_size = size;
    return TTF_RenderUTF8_Blended(stencils->font, text, (SDL_Color){255, 255, 255, 255});
}

static SDL_Surface *render_icon(Icon icon, int side)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; surface && y < side; y++) {
        Uint32 *row = (Uint32 *)surface->pixels + (ptrdiff_t)y * surface->pitch / 4;
        for (int x = 0; x < side; x++)
            row[x] = (Uint32)(icon_coverage(icon, side, x, y) * 255) << 24 | 0xFFFFFF;
    }
    return surface;
}

static bool holds(const Kept *kept, const char *text, Icon icon, int size)
{
    if (kept->size != size || !kept->text != !text)
        return false;
    return text ? SDL_strcmp(kept->text, text) == 0 : kept->icon == icon;
}

static Stencil find_or_make(Stencils *stencils, const char *text, Icon icon, int size)
{
    Kept *stalest = stencils->kept;
    for (Kept *kept = stencils->kept; kept < stencils->kept + KEPT; kept++) {
        if (holds(kept, text, icon, size)) {
            kept->used_at = ++stencils->uses;
            return kept->stencil;
        }
        stalest = kept->used_at < stalest->used_at ? kept : stalest;
    }

    discard(stalest);
    char *copy = text ? SDL_strdup(text) : NULL;
    SDL_Surface *surface = !text  ? render_icon(icon, size)
                           : copy ? render_text(stencils, text, size)
                                  : NULL;
    if (!surface) {
        SDL_free(copy);
        return (Stencil){0};
    }
    Stencil stencil = {SDL_CreateTextureFromSurface(stencils->renderer, surface), surface->w,
                       surface->h};
    SDL_FreeSurface(surface);
    *stalest = (Kept){copy, icon, size, stencil, ++stencils->uses};
    return stencil;
}

Stencil stencil_of_text(Stencils *stencils, const char *text, int size)
{
    return find_or_make(stencils, text, ICON_DISC, size);
}

Stencil stencil_of_icon(Stencils *stencils, Icon icon, int side)
{
    return find_or_make(stencils, NULL, icon, side);
}
