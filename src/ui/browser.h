/* The pattern library: categories, a search, thumbnails, and the chosen pattern running. */
#pragma once

#include "ui/state.h"

/* A command. */
void browser_open(Ui *ui, int unused);
void browser_destroy(Browser *browser);
