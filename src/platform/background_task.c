#include "platform/background_task.h"

static void *run(void *argument)
{
    Errand *errand = argument;
    errand->work(errand->context);
    errand->is_running = false;
    return NULL;
}

void errand_start(Errand *errand, void (*work)(void *context), void *context)
{
    errand_wait(errand);
    errand->work = work;
    errand->context = context;
    errand->is_running = true;
    errand->has_thread = pthread_create(&errand->thread, NULL, run, errand) == 0;
    if (!errand->has_thread)
        run(errand);
}

bool errand_is_running(const Errand *errand)
{
    return errand->is_running;
}

void errand_wait(Errand *errand)
{
    if (errand->has_thread)
        pthread_join(errand->thread, NULL);
    errand->has_thread = false;
}
