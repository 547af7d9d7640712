/* Everything that the user can ask for by name. The keys, the toolbar and the help all come here.
 */
#pragma once

#include "ui/state.h"

struct Command {
    const char *name;
    const char *title; /* NULL keeps it out of the help. */
    void (*action)(Ui *ui);
    bool repeats; /* While its key is held. */
};

/* NULL after the last. */
const Command *command_at(int index);

/* NULL if there is none. */
const Command *command_named(const char *name);
