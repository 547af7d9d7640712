/* The dialogs that are not about files. */
#pragma once

#include "ui/state.h"

enum {
    QUESTION_GENERATION,
    QUESTION_RULE,
    QUESTION_GRID,
    QUESTION_DENSITY,
    QUESTION_COMMAND,
    QUESTION_CLASSIC
};

void question_put(Ui *ui, int which);
