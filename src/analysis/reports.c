#include "analysis/reports.h"

#include "catalogue/object_names.h"

static Json json_of_species(const Species *species, const SoupSeries *series)
{
    Json json = json_object();
    json_add_text(&json, "apgcode", species->apgcode);
    json_add_text(&json, "name", object_name(species->apgcode).text);
    json_add_number(&json, "count", wide_digits(species->count));
    json_add_text(&json, "first_soup", series ? soup_name(series, species->first_soup).text : "");
    return json;
}

Json json_of_census(const Census *census, const SoupSeries *series)
{
    Json objects = json_array();
    for (size_t i = 0; i < census->species_count; i++)
        json_add(&objects, NULL, json_of_species(&census->species[i], series));
    Json unsettled = json_array();
    for (int i = 0; series && i < census_unsettled_named(census); i++)
        json_add_text(&unsettled, NULL, soup_name(series, census->unsettled_soups[i]).text);

    Json json = json_object();
    json_add_number(&json, "soups", wide_digits(census->soups));
    json_add_number(&json, "unsettled", wide_digits(census->unsettled));
    json_add(&json, "objects", objects);
    json_add(&json, "unsettled_soups", unsettled);
    return json;
}
