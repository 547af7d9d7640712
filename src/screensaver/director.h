/* Chooses and builds the screensaver's scenes. It never bends the rule: it ends a scene instead. */
#pragma once

#include "screensaver/scene_builder.h"

/* Start with the first three set and the rest zero. */
typedef struct {
    SceneSources sources;
    double rate; /* 0 suits each scene. */
    bool can_zoom;

    int count;
    SceneKind last_kind, last_other_kind; /* The second is never a kaleidoscope. */
} Director;

/* For a screen of so many pixels, at that time in the show. */
bool director_next(Director *director, Size screen, Seconds time, Scene *scene, Error *error);
