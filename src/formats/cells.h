/* Rows of cells drawn as text, which plaintext and Life 1.05 share. */
#pragma once

#include "formats/draft.h"

/* The row may have counts, as in "3.2O". Blanks are dead cells, or else are ignored. */
bool cells_read_row(Draft *draft, const char *row, Point start, bool blanks_are_dead, Error *error);
