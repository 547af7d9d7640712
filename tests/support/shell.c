#include "support/shell.h"

#include <signal.h>
#include <stdarg.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

pid_t start_process(const char *command)
{
    pid_t process = fork();
    if (process == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        signal(SIGINT, SIG_DFL);
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    return process;
}

int wait_for_process(pid_t process)
{
    int status = 0;
    waitpid(process, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

const ShellResult *shell(const char *format, ...)
{
    char command[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);

    char redirected[sizeof command + 64];
    snprintf(redirected, sizeof redirected, "(%s) </dev/null >shell.out 2>shell.err", command);
    static ShellResult outcome;
    outcome.status = wait_for_process(start_process(redirected));
    *stpncpy(outcome.out, read_file("shell.out"), sizeof outcome.out - 1) = '\0';
    *stpncpy(outcome.err, read_file("shell.err"), sizeof outcome.err - 1) = '\0';
    return &outcome;
}

void sleep_milliseconds(int milliseconds)
{
    usleep((useconds_t)milliseconds * 1000);
}
