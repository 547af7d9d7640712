/* The public interface: identifying, and taking a census. */
#include "analysis/reports.h"
#include "analysis/world_census.h"
#include "api/handle.h"

#include <math.h>
#include <stdlib.h>

struct BiotaReport {
    Json json;
    char *text;
};

/* Takes over the JSON, which is empty unless the work was done. */
static BiotaReport *report_of(BiotaUniverse *universe, bool is_done, Json json, Error *cause,
                              BiotaError *error)
{
    universe->cancel.is_requested = false;
    char *text = is_done ? json_text(json, cause) : NULL;
    BiotaReport *report = text ? allocate(sizeof *report, cause) : NULL;
    if (pass_on(report != NULL, cause, error)) {
        *report = (BiotaReport){json, text};
        return report;
    }
    json_release(&json);
    free(text);
    return NULL;
}

BiotaReport *biota_identify(BiotaUniverse *universe, BiotaError *error)
{
    Error cause;
    World world = {0};
    Description description;
    bool is_done =
        universe_capture(universe->inner, &world, &cause) &&
        describe_world(&world, universe->engine_options, &universe->cancel, &description, &cause);
    world_release(&world);
    return report_of(universe, is_done, is_done ? json_of_description(&description) : (Json){0},
                     &cause, error);
}

BiotaReport *biota_census(BiotaUniverse *universe, BiotaError *error)
{
    Error cause;
    World world = {0};
    Census census = {0};
    bool is_done =
        universe_capture(universe->inner, &world, &cause) &&
        census_of_world(&world, universe->engine_options, &universe->cancel, &census, &cause);
    Json json = is_done ? json_of_census(&census, NULL) : (Json){0};
    census_release(&census);
    world_release(&world);
    return report_of(universe, is_done, json, &cause, error);
}

BiotaReport *biota_census_soups(BiotaUniverse *universe, const char *prefix, const char *symmetry,
                                uint64_t soups, BiotaError *error)
{
    Error cause;
    SoupSeries series = {.symmetry = soup_symmetry_find(symmetry, &cause), .count = soups};
    SoupSearch *search = series.symmetry && soup_series_set_prefix(&series, prefix, &cause)
                             ? soup_search_create(universe_info(universe->inner)->rule, &series,
                                                  universe->engine_options, &cause)
                             : NULL;
    Census census = {0};
    bool is_done = search && soup_search_run(search, (Stop){&universe->cancel, INFINITY}, &cause) &&
                   soup_search_census(search, &census, &cause);
    Json json = is_done ? json_of_census(&census, &series) : (Json){0};
    census_release(&census);
    soup_search_destroy(search);
    return report_of(universe, is_done, json, &cause, error);
}

const char *biota_report_json(const BiotaReport *report)
{
    return report->text;
}

const char *biota_report_get(const BiotaReport *report, const char *path)
{
    return json_find(report->json, path);
}

void biota_report_free(BiotaReport *report)
{
    if (!report)
        return;
    json_release(&report->json);
    free(report->text);
    free(report);
}
