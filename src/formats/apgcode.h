/* Writes Catagolue's names for objects. Reading them is in readers.h. */
#pragma once

#include "cells/raster.h"

typedef struct {
    char text[2200];
} Apgcode;

/* Catagolue gives no code to larger objects. */
bool apgcode_can_hold(Rect bounds);

/* Tries one phase, with no margin around it, in all eight orientations. `best` keeps the shortest
 * code, and of those the first in the alphabet. It may start empty. */
void apgcode_improve(Apgcode *best, const char *prefix, const Raster *phase);
