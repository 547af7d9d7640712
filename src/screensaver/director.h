/* Chooses and stages the screensaver's scenes. It never bends the rule: it ends a scene instead. */
#pragma once

#include "base/random.h"
#include "base/text.h"
#include "engines/universe.h"
#include "platform/clock.h"

typedef enum {
    SCENE_SOUP,
    SCENE_KALEIDOSCOPE,
    SCENE_METHUSELAH, /* This one and those after it are from the library, and only for Life. */
    SCENE_GUN,
    SCENE_FLEET,
    SCENE_PUFFER,
    SCENE_BREEDER,
    SCENE_KINDS,
} SceneKind;

/* Where the camera looks, and how many cells it takes in from top to bottom. */
typedef struct {
    double x, y, span;
} Shot;

typedef struct {
    SceneKind kind;
    Phrase title, caption;
    Universe *universe; /* The caller must destroy it. */
    double rate;        /* Generations a second. */
    Seconds length;

    /* The camera goes from one shot to the other, unless it is to follow the cells from the first.
     */
    Shot from, to;
    bool follows_cells;
    double dx, dy; /* The shots move on by so much each generation. */
} Scene;

enum { DIRECTOR_MEMORY = 10 };

/* Start with the first four set and the rest zero. */
typedef struct {
    Random random;
    const Rule *rule;
    double rate; /* 0 suits each scene. */
    EngineOptions engine_options;

    int count;
    SceneKind last_kinds[2];
    char recent[DIRECTOR_MEMORY][48]; /* Classics that are not to be shown again yet. */
} Director;

/* For a screen of so many pixels. */
bool director_next(Director *director, Size screen, Scene *scene, Error *error);
