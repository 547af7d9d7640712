#include "frontends/sdl/signals.h"

#include "base/common.h"

#include <SDL.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>

static const int endings[] = {SIGINT, SIGTERM, SIGHUP};

static atomic_int caught;
static sem_t arrived;
static pthread_t thread;
static bool is_watching;

static void note_signal(int number)
{
    caught = number;
    sem_post(&arrived);
}

/* A handler may not touch SDL, so this does. */
static void *relay(void *unused)
{
    while (sem_wait(&arrived) != 0)
        continue;
    if (caught)
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    return unused;
}

static void handle_with(void (*handler)(int))
{
    for (int i = 0; i < COUNT(endings); i++) {
        struct sigaction before;
        sigaction(endings[i], NULL, &before);
        if (before.sa_handler != SIG_IGN) /* As under nohup. */
            sigaction(
                endings[i],
                &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESETHAND | SA_RESTART},
                NULL);
    }
}

void signals_watch(void)
{
    is_watching = sem_init(&arrived, 0, 0) == 0 && pthread_create(&thread, NULL, relay, NULL) == 0;
    if (is_watching)
        handle_with(note_signal);
}

bool signals_have_come(void)
{
    return caught != 0;
}

int signals_stop_watching(void)
{
    if (!is_watching)
        return 0;
    is_watching = false;
    handle_with(SIG_DFL);
    sem_post(&arrived);
    pthread_join(thread, NULL);
    return caught;
}
