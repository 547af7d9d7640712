#include "platform/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

long process_id(void)
{
    return (long)getpid();
}

bool standard_error_is_terminal(void)
{
    return isatty(STDERR_FILENO);
}

bool process_start(Process *process, const char *const *arguments, Error *error)
{
    int ends[2];
    int error_ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return FAIL(error, "%s: %s", arguments[0], strerror(errno));
    if (pipe2(error_ends, O_CLOEXEC) != 0) {
        error_set(error, "%s: %s", arguments[0], strerror(errno));
        close(ends[0]);
        close(ends[1]);
        return false;
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, error_ends[1], STDERR_FILENO);
    pid_t child;
    int failure =
        posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    close(error_ends[1]);
    if (failure) {
        close(error_ends[0]);
        close(ends[0]);
        return FAIL(error, "%s: %s", arguments[0], strerror(failure));
    }
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(error_ends[0], F_SETFL, O_NONBLOCK);
    *process =
        (Process){.is_running = true, .handle = child, .output = ends[0], .errors = error_ends[0]};
    return true;
}

/* What does not fit is read too, or the program would wait for ever on a full pipe. */
static size_t collect(intptr_t pipe, char *text, size_t length, size_t size)
{
    char piece[4096];
    for (ssize_t count; (count = read((int)pipe, piece, sizeof piece)) > 0;) {
        size_t kept = MIN((size_t)count, size - 1 - length);
        memcpy(text + length, piece, kept);
        length += kept;
    }
    text[length] = '\0';
    return length;
}

static void forget(Process *process)
{
    close((int)process->output);
    close((int)process->errors);
    process->is_running = false;
}

int process_poll(Process *process, char *text, size_t size)
{
    int status = 0;
    pid_t ended = waitpid((pid_t)process->handle, &status, WNOHANG);
    process->length = collect(process->output, text, process->length, size);
    collect(process->errors, process->complaints, strlen(process->complaints),
            sizeof process->complaints);
    if (ended == 0)
        return PROCESS_RUNNING;
    forget(process);
    return WIFEXITED(status) ? WEXITSTATUS(status) : PROCESS_KILLED;
}

void process_kill(Process *process)
{
    if (!process->is_running)
        return;
    kill((pid_t)process->handle, SIGKILL);
    waitpid((pid_t)process->handle, NULL, 0);
    forget(process);
}
