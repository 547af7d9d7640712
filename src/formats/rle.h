/* Run-length encoding, the format of LifeWiki and the clipboard, with Golly's #CXRLE line. */
#pragma once

#include "formats/draft.h"
#include "formats/input.h"
#include "formats/output.h"

bool rle_read(Input *input, Draft *draft, Error *error);
bool rle_write(Output *output, const World *world, Error *error);
