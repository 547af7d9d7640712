/* Finds a grid of two symbols in a sheet: its rows, what separates its cells, and the symbols. */
#pragma once

#include "formats/sheet.h"
#include "formats/symbol.h"

typedef struct {
    char separator;
    Symbol symbols[2]; /* The second is 0 if dead cells are blank. */
    long first, last;  /* Its lines. */
    long rows, width, cells;
    bool is_ragged;
    bool is_mixed; /* Some row has both symbols. */
    long damaged;  /* A line that spoils it, or -1. */
} Layout;

/* Looks from that line on. If it fails, `damaged` may say where a grid is spoilt. */
bool layout_find(const Sheet *sheet, long from, Layout *layout);

bool layout_is_row(const Layout *layout, const char *line);
