/* Choosing files to open and to save. The game does the reading and the writing. */
#pragma once

#include "ui/state.h"

/* These are commands. */
void files_open(Ui *ui, int unused);
void files_save(Ui *ui, int asks_for_name);
void files_photograph(Ui *ui, int unused);

enum { FILES_RECENT, FILES_UNSAVED };
void files_offer(Ui *ui, int which);

/* Looks for an answer from the desktop's chooser. */
void files_update(Ui *ui);
