#include "platform/pool.h"

#include "platform/machine.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>

/* Waking a sleeping thread takes as long as a small task, so a thread polls this long first. */
static const Seconds POLLING_TIME = 300e-6;

struct Pool {
    int threads;
    int helper_count;
    pthread_t helpers[POOL_MAX_THREADS];
    pthread_mutex_t lock;
    pthread_cond_t changed;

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

static void wait_until(Pool *pool, bool (*condition)(Pool *))
{
    Seconds deadline = machine_time() + POLLING_TIME;
    while (machine_time() < deadline) {
        if (condition(pool))
            return;
        sched_yield();
    }
    pthread_mutex_lock(&pool->lock);
    while (!condition(pool))
        pthread_cond_wait(&pool->changed, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

static void announce_change(Pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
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

static void *help(void *argument)
{
    Pool *pool = argument;
    while (!pool->closing) {
        run_unclaimed_tasks(pool);
        wait_until(pool, helpers_are_wanted);
    }
    return NULL;
}

Pool *pool_create(int threads, Error *error)
{
    Pool *pool = allocate(sizeof *pool, error);
    if (!pool)
        return NULL;
    pool->threads = CLAMP(threads, 1, POOL_MAX_THREADS);
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->changed, NULL);
    return pool;
}

void pool_destroy(Pool *pool)
{
    if (!pool)
        return;
    pool->closing = true;
    announce_change(pool);
    for (int i = 0; i < pool->helper_count; i++)
        pthread_join(pool->helpers[i], NULL);
    pthread_cond_destroy(&pool->changed);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

int pool_threads(const Pool *pool)
{
    return pool->threads;
}

void pool_run(Pool *pool, Task *task, void *context, int count)
{
    while (pool->helper_count + 1 < MIN(pool->threads, count) &&
           pthread_create(&pool->helpers[pool->helper_count], NULL, help, pool) == 0)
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
