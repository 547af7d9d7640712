/* The parts of the picture, back to front. Each is drawn by a file of its own. */
#pragma once

#include "ui/state.h"

/* Of the mouse, before fullscreen hides all but the cells. */
#define REST_TIME 2.0

void panels_resize(Ui *ui, int width, int height, double scale);

void scene_draw(const Ui *ui, Canvas *canvas);
void graph_draw(Ui *ui, Canvas *canvas);
void timeline_draw(const Ui *ui, Canvas *canvas);
void status_draw(Ui *ui, Canvas *canvas);
void toolbar_draw(const Ui *ui, Canvas *canvas);

/* These take turns in one place, and give the room that they took. */
Box progress_draw(const Ui *ui, Canvas *canvas);
Box toast_draw(const Ui *ui, Canvas *canvas);
Box hints_draw(const Ui *ui, Canvas *canvas);

extern const Modal help_modal, notes_modal;

void graph_note(Graph *graph, const Frame *frame);

/* The same in words, for a terminal. */
Phrase status_text(const Ui *ui);
Phrase progress_text(const Frame *frame);
bool progress_is_shown(const Ui *ui);

/* The topmost at that place, or NULL. */
const Hotspot *hotspot_at(const Ui *ui, Spot spot);

/* Whether a panel is over that place. */
bool panels_cover(const Ui *ui, Spot spot);

/* These are empty if they are not there. */
Box toolbar_box(const Ui *ui);
Box timeline_box(const Ui *ui);

/* NULL if there is no button there. */
const Command *toolbar_command_at(const Ui *ui, Spot spot);
Generation timeline_generation_at(const Ui *ui, Spot spot);
