#include "formats/load.h"

#include "formats/rle.h"

/* Closes `input`, which may be NULL from a failure to open it. */
static bool load(Input *input, const LoadOptions *options, Loaded *loaded, Error *error)
{
    *loaded = (Loaded){0};
    if (!input)
        return false;

    Draft draft = {.options = options, .warning = &loaded->warning};
    draft.world.rule = options->rule ? *options->rule : RULE_LIFE;
    draft.world.grid = options->grid ? *options->grid : (Grid){0};

    bool read = rle_read(input, &draft, error) && draft_place(&draft, error);
    if (read) {
        loaded->world = draft.world;
        if (loaded->warning.message[0])
            error_locate(&loaded->warning, input_name(input), 0);
    } else {
        error_locate(error, input_name(input), input_line_number(input));
        world_release(&draft.world);
    }
    input_close(input);
    return read;
}

bool load_file(const char *path, const LoadOptions *options, Loaded *loaded, Error *error)
{
    return load(input_open(path, error), options, loaded, error);
}

bool load_text(const char *text, const char *name, const LoadOptions *options, Loaded *loaded,
               Error *error)
{
    return load(input_from_text(text, name, error), options, loaded, error);
}
