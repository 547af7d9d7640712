/* This process, and other programs that it runs beside itself. */
#pragma once

#include "base/error.h"

long process_id(void);

/* Whether a person is likely to see what is printed to standard error. */
bool standard_error_is_terminal(void);

/* A zeroed Process is not running. */
typedef struct {
    bool is_running;
    intptr_t handle, output, errors;
    size_t length;         /* Of what it has printed so far. */
    char complaints[1024]; /* The start of what it has printed to standard error. */
} Process;

/* Looks for the program on the PATH. `arguments` begin with its name and end with NULL. */
bool process_start(Process *process, const char *const *arguments, Error *error);

enum { PROCESS_RUNNING = -1, PROCESS_KILLED = -2 };

/* For one that is running; it never waits. Adds what has been printed since the last call to
 * `text`, which stays a string of less than `size` bytes. Gives the exit status, or one of the
 * above. */
int process_poll(Process *process, char *text, size_t size);

/* Ends it, if it is running. */
void process_kill(Process *process);
