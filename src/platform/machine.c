#include "platform/machine.h"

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

/* The first line of the file that begins with `prefix`, without the prefix or the line's end. */
static bool read_line(const char *path, const char *prefix, char *line, int size)
{
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    size_t skipped = strlen(prefix);
    bool found = false;
    while (!found && fgets(line, size, file))
        found = strncmp(line, prefix, skipped) == 0;
    fclose(file);
    if (found) {
        line[strcspn(line, "\n")] = '\0';
        memmove(line, line + skipped, strlen(line + skipped) + 1);
    }
    return found;
}

/* Lowers `limit` to the tightest setting of that name in this process's control group and those
 * above it. A setting is an amount, an amount and the period it is allowed in, or "max". */
static size_t within_control_group(size_t limit, const char *setting)
{
    char group[512];
    if (!read_line("/proc/self/cgroup", "0::", group, sizeof group))
        return limit;
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        char path[1024];
        char line[64];
        *end = '\0';
        snprintf(path, sizeof path, "/sys/fs/cgroup%s/%s", group, setting);
        if (!read_line(path, "", line, sizeof line))
            continue;
        char *rest;
        size_t amount = strtoul(line, &rest, 10);
        size_t period = strtoul(rest, NULL, 10);
        if (amount > 0)
            limit = MIN(limit, period > 0 ? DIVIDE_UP(amount, period) : amount);
    }
    return limit;
}

int machine_cores(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    return (int)within_control_group((size_t)MAX(cores, 1), "cpu.max");
}

size_t machine_memory(void)
{
    size_t bytes = (size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE);
    struct rlimit address_space;
    if (getrlimit(RLIMIT_AS, &address_space) == 0)
        bytes = MIN(bytes, address_space.rlim_cur);
    return within_control_group(bytes, "memory.max");
}
