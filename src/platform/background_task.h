/* One piece of work on a thread of its own, for an owner that must not wait for it. */
#pragma once

#include "base/common.h"

#include <pthread.h>
#include <stdatomic.h>

/* A zeroed Errand is idle. */
typedef struct {
    void (*work)(void *context);
    void *context;
    pthread_t thread;
    bool has_thread;
    atomic_bool is_running;
} Errand;

/* Waits for any earlier work first. If no thread can be started, it does the work itself. */
void errand_start(Errand *errand, void (*work)(void *context), void *context);

/* Once this is false, the context is the owner's again. */
bool errand_is_running(const Errand *errand);

/* The owner must call this before it frees the errand or its context. */
void errand_wait(Errand *errand);
