#include "ui/chooser.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

bool chooser_start(Chooser *chooser, const char *start)
{
    bool is_saving = chooser->is_saving;
    const char *title = is_saving ? "Save the pattern" : "Open a pattern";
    Path start_flag = path_of("--filename=%s", start);
    const char *const programs[][8] = {
        {"zenity", "--file-selection", "--title", title, start_flag.text,
         is_saving ? "--save" : NULL, "--confirm-overwrite"},
        {"kdialog", "--title", title, is_saving ? "--getsavefilename" : "--getopenfilename", start},
    };
    const char *desktop = getenv("XDG_CURRENT_DESKTOP");
    bool is_kde = desktop && strstr(desktop, "KDE");
    Error ignored;
    chooser->started = machine_time();
    chooser->is_open = process_start(&chooser->process, programs[is_kde], &ignored) ||
                       process_start(&chooser->process, programs[!is_kde], &ignored);
    return chooser->is_open;
}

/* zenity exits with 1 both when it is cancelled and when it cannot start. GTK may print warnings
 * either way. */
static bool could_not_start(const Chooser *chooser)
{
    const Seconds least_time_to_cancel = 1;
    const char *complaints = chooser->process.complaints;
    return has_part(complaints, "open display") ||
           (*complaints && machine_time() < chooser->started + least_time_to_cancel);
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
    if (status == PROCESS_KILLED || status > 1 || (status == 1 && could_not_start(chooser)))
        return CHOOSER_FAILED;
    return status == 0 && *answer ? CHOOSER_CHOSE : CHOOSER_CANCELLED;
}

void chooser_close(Chooser *chooser)
{
    process_kill(&chooser->process);
    chooser->is_open = false;
}
