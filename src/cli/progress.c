#include "cli/progress.h"

#include <math.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <unistd.h>

static const Seconds DELAY = 1;
static const Seconds INTERVAL = 0.1;

static Cancel interrupt;

static void note_interrupt(int signal_number)
{
    (void)signal_number;
    interrupt.is_requested = true;
}

ProgressLine progress_begin(const UniverseInfo *info, Generation count)
{
    /* A second Ctrl+C ends the program at once. */
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESETHAND | SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    Seconds first_showing = isatty(STDERR_FILENO) ? machine_time() + DELAY : INFINITY;
    return (ProgressLine){info, info ? info->generation : 0, count, first_showing, false};
}

void progress_end(const ProgressLine *progress)
{
    if (progress->is_shown)
        fputs("\r\033[K", stderr);
}

bool progress_wants_stop(void *context)
{
    ProgressLine *progress = context;
    if (machine_time() < progress->next_showing)
        return is_cancelled(&interrupt);
    if (progress->info) {
        Generation now = progress->info->generation;
        fprintf(stderr, "\rgeneration %s (%.0f%%)", digits_grouped(wide_digits(now)).text,
                100 * (double)(now - progress->start) / (double)MAX(progress->count, 1));
    } else {
        fputs("\rworking; Ctrl+C stops it", stderr);
    }
    progress->next_showing = machine_time() + INTERVAL;
    progress->is_shown = true;
    return is_cancelled(&interrupt);
}

bool progress_was_interrupted(void)
{
    return is_cancelled(&interrupt);
}

const Cancel *progress_cancel(void)
{
    return &interrupt;
}
