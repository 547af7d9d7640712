/* biota run: advances a pattern without a display, then reports or saves it. */
#include "base/machine.h"
#include "cli/commands.h"
#include "cli/start.h"
#include "formats/save.h"

#include <math.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

static const Seconds PROGRESS_DELAY = 1;
static const Seconds PROGRESS_INTERVAL = 0.1;

static atomic_bool interrupted;

static void note_interrupt(int signal_number)
{
    (void)signal_number;
    interrupted = true;
}

typedef struct {
    const Facts *facts;
    Generation start, count;
    Seconds next_showing; /* INFINITY unless there is a terminal to show it on. */
    bool is_shown;
} Progress;

static bool show_progress(void *context)
{
    Progress *progress = context;
    Generation now = progress->facts->generation;
    if (machine_time() >= progress->next_showing) {
        fprintf(stderr, "\rgeneration %s (%.0f%%)", digits_grouped(wide_digits(now)).text,
                100 * (double)(now - progress->start) / (double)progress->count);
        progress->next_showing = machine_time() + PROGRESS_INTERVAL;
        progress->is_shown = true;
    }
    return interrupted;
}

static bool advance(Universe *universe, Generation count, Error *error)
{
    /* A second Ctrl+C ends the program at once. */
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESETHAND | SA_RESTART};
    sigaction(SIGINT, &action, NULL);

    const Facts *facts = universe_facts(universe);
    Seconds first_showing = isatty(STDERR_FILENO) ? machine_time() + PROGRESS_DELAY : INFINITY;
    Progress progress = {facts, facts->generation, count, first_showing, false};
    bool advanced = universe_advance(universe, count, &(Watch){show_progress, &progress}, error);
    if (progress.is_shown)
        fputs("\r\033[K", stderr);
    return advanced;
}

static void report_as_json(const Facts *facts, Census census)
{
    Rect box = census.bounds;
    printf("{\"generation\":%s,\"population\":%s,\"bounds\":", wide_digits(facts->generation).text,
           population_digits(census.population).text);
    if (rect_is_empty(box))
        printf("null");
    else
        printf("{\"x\":%s,\"y\":%s,\"width\":%s,\"height\":%s}", wide_digits(box.x).text,
               wide_digits(box.y).text, wide_digits(box.width).text, wide_digits(box.height).text);
    printf(",\"rule\":\"%s\",\"engine\":\"%s\",\"kernel\":\"%s\"}\n",
           rule_and_grid_text(facts->rule, facts->grid).text, facts->engine, facts->kernel);
}

static void report_as_text(const Facts *facts, Census census)
{
    Rect box = census.bounds;
    printf("generation  %s\n", wide_digits(facts->generation).text);
    printf("population  %s\n", population_digits(census.population).text);
    if (rect_is_empty(box))
        printf("bounds      none\n");
    else
        printf("bounds      %sx%s at %s,%s\n", wide_digits(box.width).text,
               wide_digits(box.height).text, wide_digits(box.x).text, wide_digits(box.y).text);
    printf("rule        %s\n", rule_and_grid_text(facts->rule, facts->grid).text);
    printf("engine      %s (%s)\n", facts->engine, facts->kernel);
}

static bool save(Universe *universe, Destination destination, Error *error)
{
    World world;
    Error warning;
    bool saved = universe_capture(universe, &world, error) &&
                 save_file(destination, &world, &warning, error);
    world_release(&world);
    if (saved)
        complain(&warning);
    return saved;
}

/* A run that stops early still reports and saves the generation that it reached. */
static ExitStatus run(Universe *universe, const Options *options, Error *error)
{
    const Facts *facts = universe_facts(universe);
    Destination destination = {options->output, options->format};
    if (options->output && !save_check(destination, facts->rule, error))
        return EXIT_FAILED;
    bool advanced = advance(universe, options->generations, error);
    if (!advanced)
        complain(error);
    error->message[0] = '\0';
    if (!advanced || interrupted)
        fprintf(stderr, "biota: stopped at generation %s\n", wide_digits(facts->generation).text);

    if (!options->output || strcmp(options->output, "-") != 0)
        (options->json ? report_as_json : report_as_text)(facts, universe_census(universe));
    if (options->output && !save(universe, destination, error))
        return EXIT_FAILED;
    return !advanced ? EXIT_FAILED : interrupted ? EXIT_INTERRUPTED : EXIT_DONE;
}

ExitStatus command_run(Options *options, Error *error)
{
    if (start_needs_size(options) && !options->soup.width) {
        error_set(error, "%s",
                  options->pattern ? "without a window the grid needs a size, as in torus:800x600"
                                   : "nothing to run: give a pattern, or --soup WxH");
        return EXIT_USAGE;
    }
    if (!options->has_seed)
        options->seed = 1;

    Error warning;
    Universe *universe = start_universe(options, options->soup, NULL, &warning, error);
    if (!universe)
        return EXIT_FAILED;
    complain(&warning);
    ExitStatus status = run(universe, options, error);
    universe_destroy(universe);
    return status;
}
