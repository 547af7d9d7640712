/* Makes the universe that the options describe, for any command. */
#pragma once

#include "cli/options.h"

/* Whether the options leave the size of the grid, or of its soup, to the window. */
bool start_needs_size(const Options *options);

/* `fit` is that size. `warning` gets an empty message if there is nothing to warn of. */
Universe *start_universe(const Options *options, Size fit, const Watch *watch, Error *warning,
                         Error *error);

/* Prints "biota: MESSAGE" to standard error, unless the message is empty. */
void complain(const Error *error);
