#include "formats/save.h"

#include "base/text.h"
#include "formats/writers.h"

#include <string.h>
#include <sys/stat.h>

typedef struct {
    const char *name, *zipped_name;
    Writer *write;
    bool is_complete; /* It has a place for states, the rule, the grid and the generation. */
} Format;

static const Format formats[] = {
    {"rle", "rle.gz", rle_write, true},
    {"cells", "cells.gz", cells_write, false},
    {"lif", "lif.gz", life_write, false},
    {"mc", "mc.gz", macrocell_write, true},
};

const char *format_name(int index)
{
    if (index >= 2 * COUNT(formats))
        return NULL;
    return index % 2 ? formats[index / 2].zipped_name : formats[index / 2].name;
}

/* Whether it is `ending`, or ends with a dot and that. */
static bool ends_with(const char *name, const char *ending)
{
    ptrdiff_t start = (ptrdiff_t)strlen(name) - (ptrdiff_t)strlen(ending);
    return start >= 0 && (start == 0 || name[start - 1] == '.') && same_name(name + start, ending);
}

static const Format *format_for(Destination destination)
{
    const char *name = destination.format ? destination.format : destination.path;
    for (const Format *format = formats; format < formats + COUNT(formats); format++) {
        if (ends_with(name, format->name) || ends_with(name, format->zipped_name))
            return format;
    }
    return &formats[0];
}

static Output *open_output(Destination destination, Rule rule, Error *error)
{
    const Format *format = format_for(destination);
    if (rule.states > 2 && !format->is_complete) {
        error_set(error, "the %s format has only two states, and %s has %d; use .rle or .mc",
                  format->name, rule_text(rule).text, rule.states);
        return NULL;
    }
    bool zipped = ends_with(destination.path, "gz") ||
                  (destination.format && ends_with(destination.format, "gz"));
    return output_to_file(destination.path, zipped, error);
}

static void locate(Destination destination, Error *error)
{
    error_locate(error, strcmp(destination.path, "-") == 0 ? "standard output" : destination.path,
                 0);
}

static bool blame(Destination destination, Error *error)
{
    error_locate(error, "cannot save", 0);
    locate(destination, error);
    return false;
}

bool save_check(Destination destination, Rule rule, Error *error)
{
    struct stat target;
    if (stat(destination.path, &target) == 0 && S_ISFIFO(target.st_mode))
        return true; /* Opening and closing a pipe would end its reader's input. */
    Output *output = open_output(destination, rule, error);
    bool opened = output != NULL;
    output_close(output);
    return opened || blame(destination, error);
}

bool save_file(Destination destination, const World *world, Error *warning, Error *error)
{
    const Format *format = format_for(destination);
    Output *output = open_output(destination, world->rule, error);
    bool saved = output && format->write(output, world, error) && output_finish(output, error);
    output_close(output);

    warning->message[0] = '\0';
    if (saved && !format->is_complete && !world_is_plain_life(world)) {
        error_set(warning,
                  "the %s format has no place for the rule %s: it is in a comment, which other "
                  "programs may ignore",
                  format->name, rule_and_grid_text(world->rule, world->grid).text);
        locate(destination, warning);
    }
    return saved || blame(destination, error);
}

char *save_text(const World *world, size_t limit, Error *error)
{
    /* Nearly every block takes more than this, and merely listing them all could take seconds. */
    if (world->pattern && pattern_survey(world->pattern).blocks * 16 > (double)limit) {
        error_set(error, "the text would be larger than %zu MB", limit / MEGABYTE);
        return NULL;
    }
    Output *output = output_to_memory(limit, error);
    bool written = output && rle_write(output, world, error) && output_finish(output, error);
    char *text = written ? output_take_text(output) : NULL;
    output_close(output);
    return text;
}
