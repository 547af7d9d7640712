/* biota list. */
#include "catalogue/catalogue.h"
#include "cli/commands.h"
#include "cli/start.h"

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
