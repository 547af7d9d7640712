/* The help, the man page and the shells' completions. All are made from the tables of commands and
 * flags, so none can drift from them. */
#pragma once

#include "cli/commands.h"

void print_help(const Subcommand *command);

/* For a value of --describe. */
void print_manual(const char *name);
