/* Sets up each kind of scene: its cells, its usual speed, its shots and its caption. */
#pragma once

#include "screensaver/director.h"

typedef struct {
    Director *director;
    Size screen;
    Scene *scene;
    Error *error;
} Staging;

/* The scene may have a universe even on failure. */
typedef bool Stager(Staging *staging);
Stager stage_soup, stage_kaleidoscope, stage_methuselah, stage_gun, stage_fleet, stage_puffer,
    stage_breeder;
