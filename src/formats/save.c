#include "formats/save.h"

#include "base/text.h"
#include "formats/rle.h"

#include <string.h>
#include <sys/stat.h>

struct Format {
    const char *name;
    bool (*write)(Output *output, const World *world, Error *error);
};

static const Format formats[] = {{"rle", rle_write}};

/* RLE under one of these extensions would mislead whoever opens it. */
static const char *const unwritable[] = {"cells", "lif", "mc", "gz"};

const char *format_name(int index)
{
    return index < COUNT(formats) ? formats[index].name : NULL;
}

const Format *format_choose(const char *name, const char *path, Error *error)
{
    const char *dot = strrchr(path_name(path), '.');
    const char *wanted = name ? name : dot ? dot + 1 : "";
    for (int i = 0; i < COUNT(formats); i++) {
        if (same_name(wanted, formats[i].name))
            return &formats[i];
    }
    bool refused = name != NULL;
    for (int i = 0; i < COUNT(unwritable); i++)
        refused = refused || same_name(wanted, unwritable[i]);
    if (refused)
        error_set(error, "cannot write the format '%s': only rle", wanted);
    return refused ? NULL : &formats[0];
}

static bool blame(const char *path, Error *error)
{
    error_locate(error, "cannot save", 0);
    error_locate(error, strcmp(path, "-") == 0 ? "standard output" : path, 0);
    return false;
}

bool save_check(const char *path, Error *error)
{
    struct stat target;
    if (stat(path, &target) == 0 && S_ISFIFO(target.st_mode))
        return true; /* Opening and closing a pipe would end its reader's input. */
    Output *output = output_to_file(path, error);
    bool opened = output != NULL;
    output_close(output);
    return opened || blame(path, error);
}

bool save_file(const char *path, const Format *format, const World *world, Error *error)
{
    Output *output = output_to_file(path, error);
    bool saved = output && format->write(output, world, error) && output_finish(output, error);
    output_close(output);
    return saved || blame(path, error);
}

char *save_text(const World *world, size_t limit, Error *error)
{
    Output *output = output_to_memory(limit, error);
    bool written = output && rle_write(output, world, error) && output_finish(output, error);
    char *text = written ? output_take_text(output) : NULL;
    output_close(output);
    return text;
}
