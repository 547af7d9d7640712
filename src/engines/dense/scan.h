/* Fills a raster from a board, a row at a time. */
#pragma once

#include "engines/dense/board.h"

/* The raster has just been reset. */
bool scan_board(const Board *board, Raster *raster, Error *error);
