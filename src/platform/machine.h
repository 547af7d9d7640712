/* What the operating system can tell or do for us. Its peculiarities stay in machine.c. */
#pragma once

#include "platform/clock.h"
#include "platform/memory.h"

#include <pthread.h>

/* A condition that can be waited on until a time by that clock, which may be INFINITY. */
void machine_init_condition(pthread_cond_t *condition);
void machine_wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, Seconds deadline);

/* The cores and the memory that this process may use, within any container's limits. */
int machine_cores(void);
size_t machine_memory(void);
