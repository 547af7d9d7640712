#include "ui/chooser.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static bool spawn(Chooser *chooser, const char *const *arguments)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return false;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    bool spawned = posix_spawnp(&chooser->process, arguments[0], &actions, NULL,
                                (char *const *)arguments, environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);

    chooser->pipe = ends[0];
    if (spawned) {
        fcntl(chooser->pipe, F_SETFL, O_NONBLOCK);
    } else {
        close(chooser->pipe);
        chooser->process = 0;
    }
    return spawned;
}

bool chooser_open(Chooser *chooser, bool is_saving, const char *start)
{
    *chooser = (Chooser){.is_saving = is_saving};
    const char *title = is_saving ? "Save the pattern" : "Open a pattern";
    Path start_flag = path_of("--filename=%s", start);
    const char *const programs[][7] = {
        {"zenity", "--file-selection", "--title", title, start_flag.text,
         is_saving ? "--save" : NULL},
        {"kdialog", "--title", title, is_saving ? "--getsavefilename" : "--getopenfilename", start},
    };
    const char *desktop = getenv("XDG_CURRENT_DESKTOP");
    bool is_kde = desktop && strstr(desktop, "KDE");
    return spawn(chooser, programs[is_kde]) || spawn(chooser, programs[!is_kde]);
}

ChooserState chooser_poll(Chooser *chooser)
{
    int status = 0;
    pid_t ended = waitpid(chooser->process, &status, WNOHANG);
    char *answer = chooser->answer.text;
    ssize_t count =
        read(chooser->pipe, answer + chooser->length, sizeof(Path) - 1 - chooser->length);
    chooser->length += (size_t)MAX(count, 0);
    if (ended == 0)
        return CHOOSER_WAITING;

    close(chooser->pipe);
    chooser->process = 0;
    if (chooser->length > 0 && answer[chooser->length - 1] == '\n')
        answer[chooser->length - 1] = '\0';
    if (!WIFEXITED(status) || WEXITSTATUS(status) > 1)
        return CHOOSER_FAILED;
    return WEXITSTATUS(status) == 0 && *answer ? CHOOSER_CHOSE : CHOOSER_CANCELLED;
}

void chooser_close(Chooser *chooser)
{
    if (!chooser->process)
        return;
    kill(chooser->process, SIGKILL);
    waitpid(chooser->process, NULL, 0);
    close(chooser->pipe);
    chooser->process = 0;
}
