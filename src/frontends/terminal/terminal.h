/* The terminal's side of the interface. */
#pragma once

#include "ui/front_end.h"

bool terminal_open(FrontEnd *front_end, const ShowSetup *show, Error *error);
