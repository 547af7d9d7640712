/* Finds the body of a pattern, without the few gliders that have got away from it. */
#pragma once

#include "engines/universe.h"

/* Around those cells, and never larger than the bounds. Where there is no such body, or too many
 * cells or too little memory to look for one, it is the bounds. */
Rect universe_bulk(Universe *universe);
