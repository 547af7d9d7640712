/* biota identify and biota list. */
#include "analysis/identify.h"
#include "catalogue/catalogue.h"
#include "cli/commands.h"
#include "cli/progress_line.h"
#include "cli/start.h"

static bool report_identity(const Identity *identity, bool as_json, Error *error)
{
    if (!as_json) {
        puts(identity_description(identity).text);
        if (*identity->apgcode.text)
            puts(identity->apgcode.text);
        return true;
    }
    Json json = json_object();
    json_add_text(&json, "kind", kind_name(identity->kind));
    json_add_number_if(&json, "period", identity->motion.period > 0, identity->motion.period);
    json_add_number_if(&json, "dx", identity->motion.period > 0, identity->motion.shift.x);
    json_add_number_if(&json, "dy", identity->motion.period > 0, identity->motion.shift.y);
    json_add_text(&json, "apgcode", identity->apgcode.text);
    return json_print(json, error);
}

ExitStatus command_identify(Options *options, Error *error)
{
    Universe *universe;
    ExitStatus status = start_without_display(options, &universe, error);
    if (status != EXIT_DONE)
        return status;
    World world;
    Identity identity;
    ProgressLine line;
    progress_line_begin(&line, "identifying");
    bool identified = universe_capture(universe, &world, error) &&
                      identify(&world, IDENTIFY_MOST_GENERATIONS, options->engine_options,
                               line.cancel, &identity, error);
    progress_line_end(&line);
    world_release(&world);
    universe_destroy(universe);
    if (!identified)
        return is_cancelled(line.cancel) ? EXIT_INTERRUPTED : EXIT_FAILED;
    return report_identity(&identity, options->json, error) ? EXIT_DONE : EXIT_FAILED;
}

static Json json_of_classic(const Classic *classic)
{
    Json json = json_object();
    json_add_text(&json, "name", classic->name);
    json_add_text(&json, "title", classic->title);
    json_add_text(&json, "category", classic->category);
    json_add_number_if(&json, "period", classic->period > 0, classic->period);
    json_add_text(&json, "discoverer", classic->discoverer);
    return json;
}

static bool next_match(Classic *classic, const char *words)
{
    while (catalogue_next(classic)) {
        if (has_words(classic_index(classic).text, words))
            return true;
    }
    return false;
}

ExitStatus command_list(Options *options, Error *error)
{
    const char *words = options->words.text;
    if (options->json) {
        Json list = json_array();
        for (Classic classic = {0}; next_match(&classic, words);)
            json_add(&list, NULL, json_of_classic(&classic));
        return json_print(list, error) ? EXIT_DONE : EXIT_FAILED;
    }
    int count = 0;
    for (Classic classic = {0}; next_match(&classic, words); count++)
        printf("%-28s %-24s %s\n", classic.name, classic_kind(&classic).text, classic.description);
    if (count == 0) {
        error_set(error, "no built-in pattern matches '%s'", skip_blanks(words));
        complain(error);
    }
    return EXIT_DONE;
}
