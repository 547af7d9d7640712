/* The help, the man page and the shells' completions. All are made from the tables of commands and
 * flags, so none can drift from them. */
#pragma once

#include "cli/commands.h"

void print_help(const Subcommand *command);

/* The values of --describe, and NULL after the last. */
const char *manual_name(int index);
void print_manual(const char *name);
