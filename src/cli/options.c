#include "cli/options.h"

#include "base/text.h"
#include "cli/values.h"
#include "life/soup.h"

#include <string.h>

typedef struct {
    const char *name, *letter;
    const char *value; /* Its name in the help; NULL if the flag takes none. */
    Audience audience;
    ValueReader *read;
    size_t field; /* What is given to `read`, as an offset into Options. */
    const char *help;
} Flag;

#define FIELD(name) offsetof(Options, name)
#define WHOLE 0

static const Flag flags[] = {
    {"--generations", "-g", "N", FOR_RUN, read_count, FIELD(generations),
     "How far to advance: 1000, 1e9 or 2^40 (default 0)"},
    {"--output", "-o", "FILE", FOR_RUN, read_text, FIELD(output),
     "Save the result; - writes it to standard output"},
    {"--format", NULL, "F", FOR_RUN, read_format, FIELD(format),
     "rle, cells, lif or mc, perhaps with .gz (default: by extension)"},
    {"--json", NULL, NULL, FOR_RUN, read_presence, FIELD(json), "Report as one line of JSON"},

    {"--empty", NULL, NULL, FOR_WINDOW, read_presence, FIELD(empty), "Start blank and paused"},
    {"--paused", NULL, NULL, FOR_WINDOW, read_presence, FIELD(paused), "Start paused"},
    {"--speed", NULL, "N", FOR_WINDOW, read_speed, FIELD(speed),
     "Generations a second, or max (default 15)"},
    {"--zoom", NULL, "PIXELS", FOR_WINDOW, read_zoom, FIELD(zoom),
     "Pixels per cell, up to 64 (default: fit the pattern)"},
    {"--window", NULL, "WxH", FOR_WINDOW, read_window_size, FIELD(window), "The window's size"},
    {"--fullscreen", NULL, NULL, FOR_WINDOW, read_presence, FIELD(fullscreen), "Fill the screen"},
    {"--ui-scale", NULL, "X", FOR_WINDOW, read_ui_scale, FIELD(ui_scale),
     "Enlarge text and buttons, from 0.5 to 4 times"},

    {"--rule", NULL, "R", FOR_ALL, read_rule, WHOLE, "B36/S23, 23/3, highlife, or B3/S23:T80,60"},
    {"--grid", NULL, "G", FOR_ALL, read_grid, WHOLE,
     "torus:WxH, plane:WxH (dead edges) or infinite"},
    {"--soup", NULL, "WxH", FOR_ALL, read_size, FIELD(soup), "Start with random cells"},
    {"--density", NULL, "PERCENT", FOR_ALL, read_percentage, FIELD(density),
     "How much of a soup is alive (default 50)"},
    {"--seed", NULL, "N", FOR_ALL, read_seed, WHOLE, "Gives the same soup on every machine"},
    {"--engine", NULL, "E", FOR_ALL, read_engine, FIELD(tuning.engine),
     "auto (default), dense, sparse or hash"},
    {"--kernel", NULL, "K", FOR_ALL, read_kernel, FIELD(kernel),
     "auto (default), portable, avx2, avx512 or neon"},
    {"--threads", NULL, "N", FOR_ALL, read_threads, FIELD(tuning.threads),
     "Default: the cores that this process may use"},
    {"--memory", NULL, "MB", FOR_ALL, read_megabytes, FIELD(tuning.memory),
     "Default: half of what this process may use"},
    {"--help", "-h", NULL, FOR_ALL, read_presence, FIELD(help), "Show this help"},
    {"--version", NULL, NULL, FOR_ALL, read_presence, FIELD(version), "Show the version"},
};

static const char *flag_name(int index)
{
    return index < COUNT(flags) ? flags[index].name : NULL;
}

/* Sets `*value` if the argument carries its own, as in --seed=5 or -g100. */
static const Flag *find_flag(const char *argument, const char **value)
{
    for (const Flag *flag = flags; flag < flags + COUNT(flags); flag++) {
        size_t length = strlen(flag->name);
        if (strncmp(argument, flag->name, length) == 0 && strchr("=", argument[length])) {
            *value = argument[length] ? argument + length + 1 : NULL;
            return flag;
        }
        if (flag->letter && strncmp(argument, flag->letter, 2) == 0 &&
            (flag->value || !argument[2])) {
            *value = argument[2] ? argument + 2 : NULL;
            return flag;
        }
    }
    return NULL;
}

/* Reads the flag at `**arguments`, and leaves `*arguments` at the last word that it used. */
static bool read_flag(char ***arguments, Audience command, Options *options, Error *error)
{
    const char *value;
    const Flag *flag = find_flag(**arguments, &value);
    if (!flag) {
        char name[64];
        snprintf(name, sizeof name, "%.*s", (int)strcspn(**arguments, "="), **arguments);
        return refuse_name("option", name, flag_name, error);
    }
    if (!(flag->audience & command))
        return FAIL(error, "%s is only for %s", flag->name,
                    flag->audience == FOR_RUN ? "'biota run'" : "the window");
    if (value && !flag->value)
        return FAIL(error, "%s takes no value", flag->name);
    if (flag->value && !value) {
        if (!(*arguments)[1])
            return FAIL(error, "%s needs a value: %s %s", flag->name, flag->name, flag->value);
        value = *++*arguments;
    }
    if (flag->read(value, (char *)options + flag->field, error))
        return true;
    error_locate(error, flag->name, 0);
    return false;
}

static bool check_together(const Options *options, Error *error)
{
    if (!!options->pattern + !!options->soup.width + options->empty > 1)
        return FAIL(error, "choose one start: a pattern, --soup or --empty");
    if (options->format && !options->output)
        return FAIL(error, "--format needs --output");
    return true;
}

bool options_parse(char **arguments, Audience command, Options *options, Error *error)
{
    *options = (Options){.density = SOUP_DEFAULT_DENSITY, .tuning = tuning_default()};
    for (bool flags_ended = false; *arguments; arguments++) {
        const char *argument = *arguments;
        if (!flags_ended && strcmp(argument, "--") == 0) {
            flags_ended = true;
        } else if (!flags_ended && argument[0] == '-' && argument[1]) {
            if (!read_flag(&arguments, command, options, error))
                return false;
        } else if (options->pattern) {
            return FAIL(error, "one pattern at a time: got '%s' and '%s'", options->pattern,
                        argument);
        } else {
            options->pattern = argument;
        }
    }
    return check_together(options, error);
}

void options_describe(FILE *out, Audience command)
{
    for (const Flag *flag = flags; flag < flags + COUNT(flags); flag++) {
        if (!(flag->audience & command))
            continue;
        char usage[64];
        snprintf(usage, sizeof usage, "%s%s%s %s", flag->letter ? flag->letter : "",
                 flag->letter ? ", " : "    ", flag->name, flag->value ? flag->value : "");
        fprintf(out, "  %-23s %s\n", usage, flag->help);
    }
}
