/* What the tests' support needs of the system. It has a half for POSIX, and one for wine. */
#pragma once

#include <stdbool.h>

/* Makes a fresh working folder; and removes it. */
bool enter_test_folder(void);
void remove_test_folder(void);

/* So that no test sees the user's settings and unsaved work, or another test's. */
void make_home(void);

/* With /bin/sh. Gives its exit status. */
int run_command(const char *command);
