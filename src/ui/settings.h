/* What the user likes, kept from one sitting to the next in a file that they may edit. */
#pragma once

#include "base/text.h"
#include "ui/keymap.h"

/* An empty name, or a zero speed, size or scale, leaves the choice to Biota. */
typedef struct {
    char theme[64];
    double speed;
    Size window;
    double scale;
    bool is_calm; /* No glides, fades or trails. */
    Keymap keymap;
} Settings;

Settings settings_default(void);

/* It takes what it can. `complaint` tells of the rest, or gets an empty message. */
Settings settings_load(Error *complaint);

/* Writes only what differs, so that two windows do not undo each other's changes. */
bool settings_store(const Settings *now, const Settings *before, Error *error);
