/* A looping GIF being written. */
#pragma once

#include "view/image.h"

typedef struct Gif Gif;

/* Its 256 colours are chosen for what that theme draws under a rule of so many states. */
Gif *gif_begin(const char *path, Size size, const Theme *theme, int states, Error *error);
bool gif_add(Gif *gif, const Image *frame, Seconds duration, Error *error);

/* Frees the gif, and keeps its file only if `is_whole`. */
bool gif_end(Gif *gif, bool is_whole, Error *error);
