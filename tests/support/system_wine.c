/* Under wine, a Windows program can start the host's shell, though it cannot wait for it. */
#include "platform/files.h"
#include "platform/places.h"
#include "platform/windows/system.h"
#include "support/suite.h"
#include "support/system.h"

static Path folder;

bool enter_test_folder(void)
{
    folder = path_of("Z:/tmp/biota-test-%lld", (long long)wall_time());
    return CreateDirectoryW(wide_of(folder.text).text, NULL) &&
           SetCurrentDirectoryW(wide_of(folder.text).text);
}

static bool start_shell(const char *script)
{
    char line[] = "/bin/sh shell.sh";
    PROCESS_INFORMATION process;
    FILE *file = fopen("shell.sh", "wb");
    return file && fputs(script, file) >= 0 && fclose(file) == 0 &&
           CreateProcessA("Z:\\bin\\sh", line, NULL, NULL, FALSE, 0, NULL, NULL,
                          &(STARTUPINFOA){.cb = sizeof(STARTUPINFOA)}, &process);
}

void remove_test_folder(void)
{
    start_shell(path_of("rm -rf %s", folder.text + strlen("Z:")).text);
}

/* The tests share one process. */
void make_home(void)
{
    static int count;
    SetEnvironmentVariableW(L"APPDATA",
                            wide_of(path_of("%s/home-%d", folder.text, count++).text).text);
}

int run_command(const char *command)
{
    char script[2 * sizeof(Path)];
    snprintf(script, sizeof script, "%s\necho $? >shell.new; mv shell.new shell.status\n", command);
    MUST(file_remove("shell.status", &failure) && start_shell(script));
    while (!path_exists("shell.status"))
        Sleep(2);
    return (int)strtol(read_file("shell.status"), NULL, 10);
}
