/* The symbols that people draw cells with, and how a line is cut into them. */
#pragma once

#include "base/common.h"

/* The bytes of one character of UTF-8, the first lowest. A blank or an empty field is 0. */
typedef uint32_t Symbol;

typedef struct {
    char text[5];
} SymbolText;

SymbolText symbol_text(Symbol symbol);

/* Below 0 for one that stands for a dead cell, the more so the lower; above 0 for one that stands
 * for a live cell; and 0 for any other. */
int symbol_liveliness(Symbol symbol);

/* Start with the first two. A separator of ' ' is any run of blanks; with none, each character is a
 * cell. */
typedef struct {
    const char *rest;
    char separator;
    bool is_broken; /* It stopped at a field that is no symbol. */
} Symbols;

/* False after the last. A field of "1.0", "255" or "true" is given as '1'. */
bool symbols_next(Symbols *symbols, Symbol *symbol);
