/* The marks that other languages put around each row or cell: quotes, brackets, and the tables of
 * Markdown and R. */
#pragma once

#include "formats/sheet.h"

/* Leaves bare rows, or cells between commas. It does nothing if there are cells without them. */
void markup_strip(Sheet *sheet);
