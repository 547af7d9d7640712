#include "platform/machine.h"

#include "platform/control_group.h"

#include <math.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

void machine_init_condition(pthread_cond_t *condition)
{
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(condition, &attributes);
    pthread_condattr_destroy(&attributes);
}

void machine_wait_until(pthread_cond_t *condition, pthread_mutex_t *lock, Seconds deadline)
{
    if (isinf(deadline)) {
        pthread_cond_wait(condition, lock);
        return;
    }
    struct timespec until = {(time_t)deadline, (long)(fmod(deadline, 1) * 1e9)};
    pthread_cond_timedwait(condition, lock, &until);
}

int machine_cores(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    size_t limit = control_group_limits("").cores;
    return (int)MIN((size_t)MAX(cores, 1), limit);
}

size_t machine_memory(void)
{
    size_t bytes = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
    struct rlimit address_space;
    if (getrlimit(RLIMIT_AS, &address_space) == 0)
        bytes = MIN(bytes, address_space.rlim_cur);
    size_t limit = control_group_limits("").memory;
    return MIN(bytes, limit);
}
