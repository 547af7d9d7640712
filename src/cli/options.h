/* The command line's flags. One table both parses them and explains them. */
#pragma once

#include "life/universe.h"

#include <stdio.h>

typedef enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2, EXIT_INTERRUPTED = 130 } ExitStatus;

/* The commands that take a flag. */
typedef enum { FOR_WINDOW = 1 << 0, FOR_RUN = 1 << 1, FOR_ALL = FOR_WINDOW | FOR_RUN } Audience;

typedef struct {
    int width, height;
} Size;

/* A zero size, speed, zoom or scale was not given. */
typedef struct {
    const char *pattern;
    bool help, version;

    bool has_rule, has_grid, has_seed;
    Rule rule;
    Grid grid; /* A torus or plane of no size is to fit the window. */
    Size soup;
    double density;
    uint64_t seed;

    Tuning tuning;
    const char *kernel;

    Generation generations;
    const char *output, *format;
    bool json;

    bool empty, paused, fullscreen;
    double speed, zoom, ui_scale;
    Size window;
} Options;

/* `arguments` ends with NULL, and must outlive the options. Any failure is wrong usage. */
bool options_parse(char **arguments, Audience command, Options *options, Error *error);

void options_describe(FILE *out, Audience command);
