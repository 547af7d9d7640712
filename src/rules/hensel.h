/* Alan Hensel's letters for the shapes that a number of neighbours can make, whichever way they are
 * turned or mirrored: 2i is two on opposite sides, and 2a two side by side. */
#pragma once

#include "rules/neighbourhood.h"

/* The letters for so many neighbours, in alphabetical order. None for 0 and 8. */
const char *hensel_letters(int count);

/* Which of those letters the neighbours make; 0 if there are none to choose from. */
int hensel_shape(Neighbourhood cells);
