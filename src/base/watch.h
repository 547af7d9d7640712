/* Lets whoever started a long piece of work keep an eye on it, and stop it. */
#pragma once

#include "base/common.h"

/* The work calls `wants_stop` about every millisecond, on its own thread. */
typedef struct {
    bool (*wants_stop)(void *context);
    void *context;
} Watch;

/* `watch` may be NULL, for work that nobody watches. */
static inline bool watch_wants_stop(const Watch *watch)
{
    return watch && watch->wants_stop(watch->context);
}
