/* Patterns with no header of a Life format: pictures, and text that must be seen whole. */
#pragma once

#include "formats/sheet.h"

/* For a source of which nothing has been read. It passes text. */
SheetOutcome unheaded_read_image(Input *input, Draft *draft, Error *error);

/* If it passes, the text is still there to be read. */
SheetOutcome unheaded_read_text(Input *input, Draft *draft, Error *error);
