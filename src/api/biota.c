/* The public interface, as a thin skin over the library's own. */
#include "biota/biota.h"

#include "engines/universe.h"
#include "formats/load.h"
#include "formats/save.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct BiotaUniverse {
    Universe *inner;
    Error warning;
};

static bool report(bool succeeded, const Error *cause, BiotaError *error)
{
    if (!succeeded && error)
        snprintf(error->message, sizeof error->message, "%s", cause->message);
    return succeeded;
}

static BiotaNumber number(Digits digits)
{
    BiotaNumber result;
    snprintf(result.digits, sizeof result.digits, "%s", digits.text);
    return result;
}

/* From `text`, or from the file at `name` if that is NULL. */
static BiotaUniverse *create(const char *text, const char *name, BiotaError *error)
{
    Error cause;
    Loaded loaded;
    EngineOptions engine_options = engine_options_default();
    LoadOptions options = {.memory = engine_options.memory};
    bool read = text ? load_bytes(text, strlen(text), name, &options, &loaded, &cause)
                     : load_file(name, &options, &loaded, &cause);
    BiotaUniverse *universe = read ? allocate(sizeof *universe, &cause) : NULL;
    if (universe)
        *universe = (BiotaUniverse){.inner = universe_create(&loaded.world, engine_options, &cause),
                                    .warning = loaded.warning};
    world_release(&loaded.world);
    if (report(universe && universe->inner, &cause, error))
        return universe;
    free(universe);
    return NULL;
}

BiotaUniverse *biota_open(const char *path, BiotaError *error)
{
    return create(NULL, path, error);
}

BiotaUniverse *biota_parse(const char *text, BiotaError *error)
{
    return create(text, "text", error);
}

void biota_free(BiotaUniverse *universe)
{
    if (universe)
        universe_destroy(universe->inner);
    free(universe);
}

const char *biota_warning(const BiotaUniverse *universe)
{
    return *universe->warning.message ? universe->warning.message : NULL;
}

bool biota_save(BiotaUniverse *universe, const char *path, BiotaError *error)
{
    Error cause;
    World world = {0};
    universe->warning = (Error){""};
    bool saved = universe_capture(universe->inner, &world, &cause) &&
                 save_file((Destination){.path = path}, &world, &universe->warning, &cause);
    world_release(&world);
    return report(saved, &cause, error);
}

bool biota_advance(BiotaUniverse *universe, uint64_t generations, BiotaError *error)
{
    Error cause;
    return report(universe_advance(universe->inner, generations, NULL, &cause), &cause, error);
}

BiotaNumber biota_generation(BiotaUniverse *universe)
{
    return number(wide_digits(universe_info(universe->inner)->generation));
}

BiotaNumber biota_population(BiotaUniverse *universe)
{
    return number(population_digits(universe_extent(universe->inner).population));
}

bool biota_get_cell(BiotaUniverse *universe, int64_t x, int64_t y, int *state, BiotaError *error)
{
    Error cause;
    bool is_read = universe_cell(universe->inner, (Point){x, y}, state, &cause);
    if (rule_has_marks(universe_info(universe->inner)->rule))
        *state %= 2;
    return report(is_read, &cause, error);
}

static bool set_cell(Universe *universe, Point cell, int state, Error *error)
{
    const UniverseInfo *info = universe_info(universe);
    if (state < 0 || state >= rule_states(info->rule))
        return FAIL(error, "the rule has no state %d", state);
    if (!rect_has(grid_area(info->grid), cell))
        return FAIL(error, "the cell is off the grid");
    Pattern *dot = pattern_create(cell, rule_planes(info->rule), MEGABYTE, error);
    bool set = dot && pattern_add_run(dot, cell, 1, MAX(state, 1), error) &&
               universe_paint(universe, dot, state > 0, error);
    pattern_destroy(dot);
    return set;
}

bool biota_set_cell(BiotaUniverse *universe, int64_t x, int64_t y, int state, BiotaError *error)
{
    Error cause;
    return report(set_cell(universe->inner, (Point){x, y}, state, &cause), &cause, error);
}
