#include "platform/background_task.h"

static void *run(void *argument)
{
    BackgroundTask *task = argument;
    task->work(task->context);
    task->is_running = false;
    return NULL;
}

void background_task_start(BackgroundTask *task, void (*work)(void *context), void *context)
{
    background_task_wait(task);
    task->work = work;
    task->context = context;
    task->is_running = true;
    task->has_thread = pthread_create(&task->thread, NULL, run, task) == 0;
    if (!task->has_thread)
        run(task);
}

bool background_task_is_running(const BackgroundTask *task)
{
    return task->is_running;
}

void background_task_wait(BackgroundTask *task)
{
    if (task->has_thread)
        pthread_join(task->thread, NULL);
    task->has_thread = false;
}
