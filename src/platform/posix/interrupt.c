#include "platform/interrupt.h"

#include <signal.h>

static Cancel interrupt;
static atomic_int final_signal;

static void end_by(int number)
{
    signal(number, SIG_DFL);
    raise(number);
}

static void handle(int number)
{
    if (atomic_exchange(&interrupt.is_requested, true))
        end_by(number);
    if (number != SIGINT)
        final_signal = number;
}

const Cancel *interrupt_catch(void)
{
    interrupt.is_requested = interrupt_is_final();

    /* Without SA_RESTART, a write that waits for a pipe's reader is interrupted too. */
    struct sigaction action = {.sa_handler = handle};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);

    /* Under nohup a hang-up is ignored, and must stay so. */
    struct sigaction before;
    if (sigaction(SIGHUP, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &action, NULL);
    return &interrupt;
}

bool interrupt_is_final(void)
{
    return final_signal != 0;
}

void interrupt_obey(void)
{
    if (interrupt_is_final())
        end_by(final_signal);
}
