/* A request to stop a long piece of work. Any thread, or a signal handler, may make it. */
#pragma once

#include "base/error.h"

#include <stdatomic.h>

/* A zeroed Cancel has not been requested. */
typedef struct {
    atomic_bool is_requested;
} Cancel;

/* `cancel` may be NULL, for work that nobody can stop. */
static inline bool is_cancelled(const Cancel *cancel)
{
    return cancel && atomic_load_explicit(&cancel->is_requested, memory_order_relaxed);
}

/* For work that fails if it is stopped. */
static inline bool check_not_cancelled(const Cancel *cancel, Error *error)
{
    return !is_cancelled(cancel) || FAIL(error, "stopped");
}
