/* The things that a user can do to a document's cells. Each is one transaction. Cells are never
 * clipped: an edit that would put some beyond an edge is refused. */
#pragma once

#include "cells/reshape.h"
#include "document/document.h"

/* The selected cells or, with no selection, all of them. The caller must release the world. */
bool edit_capture_chosen(Document *document, World *world, Error *error);

/* Part of a stroke, whose cells off the grid wrap round or are ignored. If it `amends`, it is
 * undone together with the part before. */
bool edit_draw_line(Document *document, Line line, int state, bool amends, Error *error);

/* On a torus, what hangs over one edge comes in at the other. */
bool edit_add(Document *document, Pattern *added, Point shift, Error *error);

/* Erases the chosen cells, and adds others unless they are NULL. These may not wrap, since no
 * selection could hold them afterwards. */
bool edit_replace_chosen(Document *document, Pattern *added, Point shift, Error *error);

/* About their middle. The selection turns with them. */
bool edit_turn_chosen(Document *document, Turn turn, Error *error);

/* Cells that would be off the grid are moved to its middle, all together, by `*shift`. */
bool edit_set_rule_and_grid(Document *document, const Rule *rule, Grid grid, Point *shift,
                            Error *error);
