/* White textures of texts and icons, to be tinted as they are drawn. The lately used ones are kept.
 */
#pragma once

#include "base/error.h"
#include "view/icons.h"

#include <SDL.h>

typedef struct Stencils Stencils;

/* The texture is NULL if it could not be made, and valid until the next stencil is asked for. */
typedef struct {
    SDL_Texture *texture;
    int width, height;
} Stencil;

Stencils *stencils_create(SDL_Renderer *renderer, Error *error);
void stencils_destroy(Stencils *stencils);

/* For when the renderer has lost its textures. */
void stencils_forget(Stencils *stencils);

Stencil stencil_of_text(Stencils *stencils, const char *text, int size);
Stencil stencil_of_icon(Stencils *stencils, Icon icon, int side);
