/* Saves a picture of the cells that are on screen. */
#pragma once

#include "ui/app.h"

/* A command. */
void picture_save(App *app, int unused);
