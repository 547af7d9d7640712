#include "cli/start.h"

#include "formats/load.h"
#include "life/soup.h"

bool start_needs_size(const Options *options)
{
    bool has_own_size = options->pattern || options->soup.width;
    if (options->has_grid && grid_is_bounded(options->grid))
        return options->grid.width == 0;
    return !has_own_size;
}

static Grid choose_grid(const Options *options, Size fit)
{
    Grid grid = options->grid;
    if (!options->has_grid && start_needs_size(options))
        grid.topology = TOPOLOGY_TORUS;
    if (grid_is_bounded(grid) && grid.width == 0) {
        grid.width = MAX(fit.width, options->soup.width);
        grid.height = MAX(fit.height, options->soup.height);
    }
    return grid;
}

static bool make_world(const Options *options, Size fit, Loaded *made, Error *error)
{
    Grid grid = choose_grid(options, fit);
    size_t memory = options->tuning.memory;
    if (options->pattern) {
        LoadOptions load = {options->has_rule ? &options->rule : NULL,
                            options->has_grid ? &grid : NULL, memory};
        return load_file(options->pattern, &load, made, error);
    }

    *made =
        (Loaded){.world = {.rule = options->has_rule ? options->rule : RULE_LIFE, .grid = grid}};
    if (options->empty)
        return true;
    Size size = options->soup;
    if (!size.width)
        size = grid_is_bounded(grid) ? (Size){grid.width, grid.height} : fit;
    Soup soup = {rect_centred(size.width, size.height), options->density, options->seed};
    made->world.pattern = soup_create(soup, memory, error);
    return made->world.pattern != NULL;
}

Universe *start_universe(const Options *options, Size fit, Error *warning, Error *error)
{
    Loaded made;
    if (!make_world(options, fit, &made, error))
        return NULL;
    *warning = made.warning;
    Universe *universe = universe_create(&made.world, options->tuning, error);
    world_release(&made.world);
    if (!universe && options->pattern)
        error_locate(error, options->pattern, 0);
    return universe;
}

void complain(const Error *error)
{
    if (error->message[0])
        fprintf(stderr, "biota: %s\n", error->message);
}
