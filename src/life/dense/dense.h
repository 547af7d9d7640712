/* The engine for bounded grids: every cell is a bit, and every cell is computed. */
#pragma once

#include "life/engine.h"

extern const Engine dense_engine;
