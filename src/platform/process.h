/* This process. */
#pragma once

#include "base/error.h"

/* Makes the standard streams ready for bytes, and gives main's arguments as UTF-8. */
char **process_begin(char **arguments);

long process_id(void);

/* Whether a person is likely to see what is printed to standard error. */
bool standard_error_is_terminal(void);
