/* For a test that is linked so that every allocation, and every write(), comes here. */
#pragma once

#include <stdatomic.h>

/* Which of this thread's allocations is to fail, counting down to it; negative for none. */
extern _Thread_local long countdown;

extern atomic_bool disk_is_full;
