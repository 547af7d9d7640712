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
    long even_rows;  /* How many at the top are as wide as the first. */
    bool is_mixed;   /* Some row has both symbols. */
    bool has_blanks; /* Some row has a gap, or is indented otherwise than the first. */
    bool is_varied;  /* Some row is not a copy of the first. */
    long damaged;    /* A line that spoils it, or -1. */
} Layout;

/* Looks from that line on. If it fails, `damaged` may say where a grid is spoilt. */
bool layout_find(const Sheet *sheet, long from, Layout *layout);

bool layout_is_row(const Layout *layout, const char *line);

/* Whether a line begins or ends with a whole row, as in "Bob: .O." or "### <- bottom". */
bool layout_begins_with_row(const Layout *layout, const char *line);
bool layout_ends_with_row(const Layout *layout, const char *line);
