/* biota identify and biota list. */
#include "analysis/identify.h"
#include "catalogue/catalogue.h"
#include "cli/commands.h"
#include "cli/progress_line.h"
#include "cli/start.h"

/* An empty text is null. */
static void print_string(const char *before, const char *text)
{
    printf("%s%s", before, *text ? "\"" : "null");
    for (const char *at = text; *at; at++)
        printf(*at == '"' || *at == '\\'  ? "\\%c"
               : (unsigned char)*at < ' ' ? "\\u%04x"
                                          : "%c",
               *at);
    fputs(*text ? "\"" : "", stdout);
}

static void print_number(const char *before, bool is_known, Wide number)
{
    printf("%s%s", before, is_known ? wide_digits(number).text : "null");
}

static void report_identity(const Identity *identity, bool as_json)
{
    if (!as_json) {
        puts(identity_description(identity).text);
        if (*identity->apgcode.text)
            puts(identity->apgcode.text);
        return;
    }
    print_string("{\"kind\":", kind_name(identity->kind));
    print_number(",\"period\":", identity->period > 0, identity->period);
    print_number(",\"dx\":", identity->period > 0, identity->shift.x);
    print_number(",\"dy\":", identity->period > 0, identity->shift.y);
    print_string(",\"apgcode\":", identity->apgcode.text);
    puts("}");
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
                      identify(&world, options->engine_options, line.cancel, &identity, error);
    progress_line_end(&line);
    world_release(&world);
    universe_destroy(universe);
    if (!identified)
        return is_cancelled(line.cancel) ? EXIT_INTERRUPTED : EXIT_FAILED;
    report_identity(&identity, options->json);
    return EXIT_DONE;
}

static void report_classic(const Classic *classic, bool as_json, bool is_first)
{
    if (!as_json) {
        printf("%-28s %-24s %s\n", classic->name, classic_kind(classic).text, classic->description);
        return;
    }
    print_string(is_first ? "{\"name\":" : ",{\"name\":", classic->name);
    print_string(",\"title\":", classic->title);
    print_string(",\"category\":", classic->category);
    print_number(",\"period\":", classic->period > 0, classic->period);
    print_string(",\"discoverer\":", classic->discoverer);
    putchar('}');
}

ExitStatus command_list(Options *options, Error *error)
{
    int count = 0;
    fputs(options->json ? "[" : "", stdout);
    for (Classic classic = {0}; catalogue_next(&classic);) {
        if (has_words(classic_index(&classic).text, options->words.text))
            report_classic(&classic, options->json, count++ == 0);
    }
    fputs(options->json ? "]\n" : "", stdout);
    if (count == 0 && !options->json) {
        error_set(error, "no built-in pattern matches '%s'", skip_blanks(options->words.text));
        complain(error);
    }
    return EXIT_DONE;
}
