/* What the mouse does: draws, pans, zooms and presses the toolbar's buttons. */
#pragma once

#include "ui/state.h"

void pointer_move(Ui *ui, Spot spot);
void pointer_press(Ui *ui, Button button);
void pointer_release(Ui *ui, Button button);
void pointer_turn_wheel(Ui *ui, double notches);

/* Ends a gesture whose release will not be seen. */
void pointer_abandon(Ui *ui);

/* Forgets the ink that the present frame already shows. */
void pointer_dry_ink(Ui *ui);
