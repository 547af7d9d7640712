/* What a program that prints a table puts around its cells. */
#pragma once

#include "formats/sheet.h"

/* Takes off the borders, and the labels that number the rows and the columns. */
void printed_table_strip(Sheet *sheet);
