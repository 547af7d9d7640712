/* Which key gives which command. A key is named as in the help: "N", "]", "F11", "Ctrl+Shift+P". */
#pragma once

#include "ui/commands.h"

/* NULL if the key is not bound. */
const Command *keymap_command(const char *key);

/* The command's keys, most usual first; NULL after the last. */
const char *keymap_key(const Command *command, int index);
