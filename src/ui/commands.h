/* Everything that the user can ask for by name. The keys, the toolbar, the palette, the help and
 * the terminal all come here. */
#pragma once

#include "ui/state.h"

typedef enum {
    PLAIN = 0,
    REPEATS = 1 << 0,      /* While its key is held. */
    NEEDS_WINDOW = 1 << 1, /* A terminal has no use for it. */
    UNLISTED = 1 << 2,     /* In the help and the palette. */
} Traits;

struct Command {
    const char *name, *title;
    const char *keys; /* By default, with blanks between them. */
    void (*action)(Ui *ui, int argument);
    int argument;
    int traits;
};

/* NULL after the last. */
const Command *command_at(int index);

/* NULL if there is none. */
const Command *command_named(const char *name);

bool command_is_listed(const Ui *ui, const Command *command);
void command_perform(Ui *ui, const Command *command);

/* Its keys, with blanks between them. */
Phrase command_keys(const Ui *ui, const Command *command);
