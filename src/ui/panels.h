/* The parts of the picture, back to front. Each is drawn by a file of its own. */
#pragma once

#include "ui/state.h"

void scene_draw(const Ui *ui, Canvas *canvas);
void status_draw(Ui *ui, Canvas *canvas);
void toolbar_draw(const Ui *ui, Canvas *canvas);
void hints_draw(const Ui *ui, Canvas *canvas);
void help_draw(const Ui *ui, Canvas *canvas);
void toast_draw(const Ui *ui, Canvas *canvas);

Box toolbar_box(const Ui *ui);

/* NULL if there is no button there. */
const Command *toolbar_command_at(const Ui *ui, Spot spot);
