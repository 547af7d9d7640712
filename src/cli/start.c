#include "cli/start.h"

#include "formats/load.h"
#include "life/soup.h"

bool start_needs_size(const Options *options)
{
    bool has_own_size = options->pattern || options->soup.width;
    Grid grid = options->grid;
    if (grid_is_bounded(grid) && grid.width == 0 && grid.height == 0)
        return true;
    return !has_own_size && !grid_is_finite(grid);
}

static Grid choose_grid(const Options *options, Size fit)
{
    Grid grid = options->grid;
    const Engine *engine = options->tuning.engine;
    if (!options->has_grid && start_needs_size(options) && !(engine && engine->runs(grid)))
        grid.topology = TOPOLOGY_TORUS;
    if (grid_is_bounded(grid) && grid.width == 0 && grid.height == 0) {
        grid.width = MAX(fit.width, options->soup.width);
        grid.height = MAX(fit.height, options->soup.height);
    }
    return grid;
}

static bool make_world(const Options *options, Size fit, const Watch *watch, Loaded *made,
                       Error *error)
{
    Grid grid = choose_grid(options, fit);
    size_t memory = options->tuning.memory;
    if (options->pattern) {
        LoadOptions load = {options->has_rule ? &options->rule : NULL,
                            options->has_grid ? &grid : NULL, memory, watch};
        return load_file(options->pattern, &load, made, error);
    }

    *made =
        (Loaded){.world = {.rule = options->has_rule ? options->rule : rule_life(), .grid = grid}};
    if (options->empty)
        return true;
    Size size = options->soup;
    if (!size.width)
        size = (Size){grid.width ? grid.width : fit.width, grid.height ? grid.height : fit.height};
    Soup soup = {rect_centred(size.width, size.height), options->density, options->seed};
    made->world.pattern = soup_create(soup, memory, error);
    return made->world.pattern != NULL;
}

Universe *start_universe(const Options *options, Size fit, const Watch *watch, Error *warning,
                         Error *error)
{
    Loaded made;
    if (!make_world(options, fit, watch, &made, error))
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
