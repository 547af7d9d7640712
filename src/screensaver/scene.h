/* One scene of the screensaver, ready to be played. */
#pragma once

#include "base/text.h"
#include "engines/universe.h"
#include "platform/clock.h"

typedef enum {
    SCENE_KALEIDOSCOPE,
    SCENE_SOUP,
    SCENE_METHUSELAH, /* This one and those after it are from the library, and only for Life. */
    SCENE_CROSSFIRE,
    SCENE_SHIPS,
    SCENE_PUFFERS,
    SCENE_BREEDER,
    SCENE_METAPIXELS,
    SCENE_KINDS,
} SceneKind;

/* Where the camera looks, and how many cells it takes in from top to bottom. */
typedef struct {
    double x, y, span;
} Shot;

typedef enum {
    MOVE_STEADILY,      /* From one shot to the other. */
    MOVE_TO_BIRTHS,     /* The same in its span, but towards where cells are being born. */
    MOVE_AROUND_BIRTHS, /* Its span takes them in too, between those of the two shots. */
    MOVE_BACK,          /* From a detail to the whole, where it stays for a while. */
} CameraMove;

enum { MOST_PATTERNS = 4 };

typedef struct {
    SceneKind kind;
    Phrase title, caption;
    Universe *universe;          /* The caller must destroy it. */
    int patterns[MOST_PATTERNS]; /* The patterns in it, by their places in the library. */
    int pattern_count;
    unsigned symmetries; /* A bit for the one that it has, if any. */

    double rate;       /* Generations a second. */
    double final_rate; /* Unless it is 0, the rate rises to this as the camera moves back. */
    Seconds length;
    double least_action; /* It is cut short when a smaller share of the view is young. */

    CameraMove move;
    Shot from, to;
    double dx, dy; /* The shots move on by so much each generation. */
} Scene;
