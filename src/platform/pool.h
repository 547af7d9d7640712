/* Threads that share out a numbered set of tasks. One thread owns a pool and works in it too. */
#pragma once

#include "base/error.h"

enum { POOL_MAX_THREADS = 256 };

typedef struct Pool Pool;
typedef void Task(void *context, int index);

/* `threads` counts the owner. The others start when there is first work for them. */
Pool *pool_create(int threads, Error *error);
void pool_destroy(Pool *pool);

int pool_threads(const Pool *pool);

/* Runs tasks 0 to `count` - 1 and returns when all are done. They start in that order, so a task
 * may wait for an earlier one. If no thread can be started, the owner does all the work. */
void pool_run(Pool *pool, Task *task, void *context, int count);
