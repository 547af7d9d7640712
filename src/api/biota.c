/* The public interface, as a thin skin over the library's own. */
#include "biota/biota.h"

#include "formats/load.h"
#include "formats/save.h"
#include "life/universe.h"

#include <stdio.h>

static Universe *inner(BiotaUniverse *universe)
{
    return (Universe *)universe;
}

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
    Tuning tuning = tuning_default();
    LoadOptions options = {.memory = tuning.memory};
    bool read = text ? load_text(text, name, &options, &loaded, &cause)
                     : load_file(name, &options, &loaded, &cause);
    Universe *universe = read ? universe_create(&loaded.world, tuning, &cause) : NULL;
    world_release(&loaded.world);
    report(universe, &cause, error);
    return (BiotaUniverse *)universe;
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
    universe_destroy(inner(universe));
}

bool biota_save(BiotaUniverse *universe, const char *path, BiotaError *error)
{
    Error cause;
    World world = {0};
    const Format *format = format_choose(NULL, path, &cause);
    bool saved = format && universe_capture(inner(universe), &world, &cause) &&
                 save_file(path, format, &world, &cause);
    world_release(&world);
    return report(saved, &cause, error);
}

bool biota_advance(BiotaUniverse *universe, uint64_t generations, BiotaError *error)
{
    Error cause;
    return report(universe_advance(inner(universe), generations, NULL, &cause), &cause, error);
}

BiotaNumber biota_generation(BiotaUniverse *universe)
{
    return number(wide_digits(universe_facts(inner(universe))->generation));
}

BiotaNumber biota_population(BiotaUniverse *universe)
{
    return number(population_digits(universe_census(inner(universe)).population));
}

bool biota_get_cell(BiotaUniverse *universe, int64_t x, int64_t y, int *state, BiotaError *error)
{
    Error cause;
    bool alive;
    bool read = universe_cell(inner(universe), (Point){x, y}, &alive, &cause);
    *state = alive;
    return report(read, &cause, error);
}

static bool set_cell(Universe *universe, Point cell, int state, Error *error)
{
    if (state != 0 && state != 1)
        return FAIL(error, "the rule has no state %d", state);
    if (!rect_has(universe_facts(universe)->area, cell))
        return FAIL(error, "the cell is off the grid");
    return universe_paint_line(universe, (Line){cell, cell}, state, error);
}

bool biota_set_cell(BiotaUniverse *universe, int64_t x, int64_t y, int state, BiotaError *error)
{
    Error cause;
    return report(set_cell(inner(universe), (Point){x, y}, state, &cause), &cause, error);
}
