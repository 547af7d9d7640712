/* What the mouse does: draws, selects, moves, pans, zooms, scrubs and presses things. */
#pragma once

#include "ui/state.h"

void pointer_move(Ui *ui, Spot spot);
void pointer_press(Ui *ui, Button button, bool with_shift);
void pointer_release(Ui *ui, Button button);
void pointer_turn_wheel(Ui *ui, double notches);

/* Ends a gesture whose release will not be seen, or is not wanted. */
void pointer_abandon(Ui *ui);

/* Catches up with the present frame. */
void pointer_update(Ui *ui);

Point pointer_cell(const Ui *ui);

/* The selection, or the one that is being dragged out. */
Rect pointer_selection(const Ui *ui);

/* How far the ghost is from where its picture has it. */
Point pointer_ghost_shift(const Ui *ui);
