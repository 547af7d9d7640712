/* What each command does once its options are read. */
#pragma once

#include "cli/options.h"

/* Each sets `error` if it gives EXIT_FAILED or EXIT_USAGE and has not already said why. */
ExitStatus command_window(Options *options, Error *error);
ExitStatus command_run(Options *options, Error *error);
