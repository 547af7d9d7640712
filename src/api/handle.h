/* What the files of the public interface share. */
#pragma once

#include "biota/biota.h"
#include "engines/universe.h"

#include <stdio.h>

struct BiotaUniverse {
    Universe *inner;
    EngineOptions engine_options;
    Cancel cancel;
    Error warning;
    RuleText rule;
};

static inline bool pass_on(bool succeeded, const Error *cause, BiotaError *error)
{
    if (!succeeded && error)
        snprintf(error->message, sizeof error->message, "%s", cause->message);
    return succeeded;
}
