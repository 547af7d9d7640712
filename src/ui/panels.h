/* The parts of the picture, back to front. Each is drawn by a file of its own. */
#pragma once

#include "ui/state.h"

void scene_draw(const Ui *ui, Canvas *canvas);
void toolbar_draw(const Ui *ui, Canvas *canvas);
void help_draw(const Ui *ui, Canvas *canvas);

/* These give the room that they took. The last four take turns in one place. */
Box status_draw(Ui *ui, Canvas *canvas);
Box prompt_draw(const Ui *ui, Canvas *canvas);
Box progress_draw(const Ui *ui, Canvas *canvas);
Box toast_draw(const Ui *ui, Canvas *canvas);
Box hints_draw(const Ui *ui, Canvas *canvas);

/* Takes a key while the prompt is open. False if it is one for the key map, such as Ctrl+Q. */
bool prompt_take_key(Ui *ui, const char *key);

/* Whether a panel is over that place. */
bool panels_cover(const Ui *ui, Spot spot);

Box toolbar_box(const Ui *ui);

/* NULL if there is no button there. */
const Command *toolbar_command_at(const Ui *ui, Spot spot);
