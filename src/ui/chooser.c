#include "ui/chooser.h"

#include <stdlib.h>
#include <string.h>

bool chooser_start(Chooser *chooser, const char *start)
{
    bool is_saving = chooser->is_saving;
    const char *title = is_saving ? "Save the pattern" : "Open a pattern";
    Path start_flag = path_of("--filename=%s", start);
    const char *const programs[][7] = {
        {"zenity", "--file-selection", "--title", title, start_flag.text,
         is_saving ? "--save" : NULL},
        {"kdialog", "--title", title, is_saving ? "--getsavefilename" : "--getopenfilename", start},
    };
    const char *desktop = getenv("XDG_CURRENT_DESKTOP");
    bool is_kde = desktop && strstr(desktop, "KDE");
    Error ignored;
    chooser->is_open = process_start(&chooser->process, programs[is_kde], &ignored) ||
                       process_start(&chooser->process, programs[!is_kde], &ignored);
    return chooser->is_open;
}

ChooserState chooser_poll(Chooser *chooser)
{
    char *answer = chooser->answer.text;
    int status = chooser->process.is_running ? process_poll(&chooser->process, answer, sizeof(Path))
                                             : PROCESS_RUNNING;
    if (status == PROCESS_RUNNING)
        return CHOOSER_WAITING;
    chooser->is_open = false;
    size_t length = strlen(answer);
    if (length > 0 && answer[length - 1] == '\n')
        answer[length - 1] = '\0';
    if (status == PROCESS_KILLED || status > 1)
        return CHOOSER_FAILED;
    return status == 0 && *answer ? CHOOSER_CHOSE : CHOOSER_CANCELLED;
}

void chooser_close(Chooser *chooser)
{
    process_kill(&chooser->process);
    chooser->is_open = false;
}
