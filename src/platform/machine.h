/* What the operating system can tell or do for us. Its peculiarities stay in machine.c. */
#pragma once

#include "base/common.h"

#include <pthread.h>

typedef double Seconds;

/* A clock that never goes back. */
Seconds machine_time(void);

/* A condition that can be waited on until a time by that clock, which may be INFINITY. */
void machine_init_condition(pthread_cond_t *condition);
void machine_wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, Seconds deadline);

/* The cores and the memory that this process may use, within any container's limits. */
int machine_cores(void);
size_t machine_memory(void);

/* Zeroed memory that costs nothing until it is touched, so that a large array can grow without
 * moving. NULL if there are not that many addresses. */
void *machine_map(size_t bytes);
void machine_unmap(void *memory, size_t bytes);

/* Asks for huge pages behind a large buffer. It may have no effect. */
void machine_prefer_huge_pages(void *memory, size_t bytes);
