#include "platform/pool.h"

#include "platform/thread.h"

#include <stdatomic.h>
#include <stdlib.h>

/* Waking a sleeping thread takes as long as a small task, so a thread polls this long first. */
static const Seconds POLLING_TIME = 300e-6;

struct Pool {
    int threads;
    int helper_count;
    Thread helpers[POOL_MAX_THREADS];
    Mutex lock;
    Condition changed;

    /* Written only while no task is unfinished. */
    Task *task;
    void *context;
    int count;

    atomic_int unclaimed;
    atomic_int unfinished;
    atomic_bool closing;
};

static bool helpers_are_wanted(Pool *pool)
{
    return pool->unclaimed > 0 || pool->closing;
}

static bool all_are_finished(Pool *pool)
{
    return pool->unfinished == 0;
}

static void wait_until(Pool *pool, bool (*is_ready)(Pool *))
{
    Seconds deadline = machine_time() + POLLING_TIME;
    while (machine_time() < deadline) {
        if (is_ready(pool))
            return;
        thread_yield();
    }
    mutex_lock(&pool->lock);
    while (!is_ready(pool))
        condition_wait(&pool->changed, &pool->lock);
    mutex_unlock(&pool->lock);
}

static void announce_change(Pool *pool)
{
    mutex_lock(&pool->lock);
    condition_broadcast(&pool->changed);
    mutex_unlock(&pool->lock);
}

static void run_unclaimed_tasks(Pool *pool)
{
    for (int left = pool->unclaimed; left > 0; left = pool->unclaimed) {
        if (!atomic_compare_exchange_weak(&pool->unclaimed, &left, left - 1))
            continue;
        pool->task(pool->context, pool->count - left);
        if (--pool->unfinished == 0)
            announce_change(pool);
    }
}

static void help(void *argument)
{
    Pool *pool = argument;
    while (!pool->closing) {
        run_unclaimed_tasks(pool);
        wait_until(pool, helpers_are_wanted);
    }
}

Pool *pool_create(int threads, Error *error)
{
    Pool *pool = allocate(sizeof *pool, error);
    if (!pool)
        return NULL;
    pool->threads = CLAMP(threads, 1, POOL_MAX_THREADS);
    mutex_init(&pool->lock);
    condition_init(&pool->changed);
    return pool;
}

void pool_destroy(Pool *pool)
{
    if (!pool)
        return;
    pool->closing = true;
    announce_change(pool);
    for (int i = 0; i < pool->helper_count; i++)
        thread_join(&pool->helpers[i]);
    condition_destroy(&pool->changed);
    mutex_destroy(&pool->lock);
    free(pool);
}

int pool_threads(const Pool *pool)
{
    return pool->threads;
}

void pool_run(Pool *pool, Task *task, void *context, int count)
{
    Error ignored;
    while (pool->helper_count + 1 < MIN(pool->threads, count) &&
           thread_start(&pool->helpers[pool->helper_count], help, pool, &ignored))
        pool->helper_count++;

    pool->task = task;
    pool->context = context;
    pool->count = count;
    pool->unfinished = count;
    pool->unclaimed = count;
    announce_change(pool);
    run_unclaimed_tasks(pool);
    wait_until(pool, all_are_finished);
}
