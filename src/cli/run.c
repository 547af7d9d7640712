/* biota run: advances a pattern without a display, then reports or saves it. */
#include "cli/commands.h"
#include "cli/progress_line.h"
#include "cli/start.h"
#include "formats/save.h"
#include "platform/interrupt.h"

static void report_as_json(const UniverseInfo *info, Extent extent)
{
    Rect box = extent.bounds;
    printf("{\"generation\":%s,\"population\":%s,\"bounds\":", wide_digits(info->generation).text,
           population_digits(extent.population).text);
    if (rect_is_empty(box))
        printf("null");
    else
        printf("{\"x\":%s,\"y\":%s,\"width\":%s,\"height\":%s}", wide_digits(box.x).text,
               wide_digits(box.y).text, wide_digits(box.width).text, wide_digits(box.height).text);
    printf(",\"rule\":\"%s\",\"engine\":\"%s\",\"kernel\":\"%s\"}\n",
           rule_and_grid_text(info->rule, info->grid).text, info->engine, info->kernel);
}

static void report_as_text(const UniverseInfo *info, Extent extent)
{
    Rect box = extent.bounds;
    printf("generation  %s\n", wide_digits(info->generation).text);
    printf("population  %s\n", population_digits(extent.population).text);
    if (rect_is_empty(box))
        printf("bounds      none\n");
    else
        printf("bounds      %sx%s at %s,%s\n", wide_digits(box.width).text,
               wide_digits(box.height).text, wide_digits(box.x).text, wide_digits(box.y).text);
    printf("rule        %s\n", rule_and_grid_text(info->rule, info->grid).text);
    printf("engine      %s (%s)\n", info->engine, info->kernel);
}

static ExitStatus save(Universe *universe, Destination destination, Error *error)
{
    World world;
    Error warning;
    ProgressLine line;
    progress_line_begin(&line, "saving");
    destination.cancel = line.cancel;
    destination.progress = &line.progress;
    bool saved = universe_capture(universe, &world, error) &&
                 save_file(destination, &world, &warning, error);
    progress_line_end(&line);
    world_release(&world);
    if (saved) {
        complain(&warning);
        return EXIT_DONE;
    }
    if (!is_cancelled(line.cancel))
        return EXIT_FAILED;
    complain(error);
    return EXIT_INTERRUPTED;
}

/* A run that stops early still reports and saves the generation that it reached. */
static ExitStatus run(Universe *universe, const Options *options, Error *error)
{
    const UniverseInfo *info = universe_info(universe);
    Destination destination = {.path = options->output, .format = options->format};
    if (options->output && !save_check(destination, info->rule, error))
        return EXIT_FAILED;
    ProgressLine line;
    progress_line_begin(&line, "working");
    bool advanced = progress_line_advance(&line, universe, options->generations, error);
    progress_line_end(&line);
    bool interrupted = is_cancelled(line.cancel);
    if (interrupt_is_final())
        return EXIT_INTERRUPTED;
    if (!advanced)
        complain(error);
    error->message[0] = '\0';
    if (!advanced || interrupted)
        fprintf(stderr, "biota: stopped at generation %s\n", wide_digits(info->generation).text);

    if (!options->output || strcmp(options->output, "-") != 0)
        (options->json ? report_as_json : report_as_text)(info, universe_extent(universe));
    ExitStatus saving = options->output ? save(universe, destination, error) : EXIT_DONE;
    if (saving != EXIT_DONE)
        return saving;
    if (!advanced)
        return EXIT_FAILED;
    return interrupted ? EXIT_INTERRUPTED : EXIT_DONE;
}

ExitStatus command_run(Options *options, Error *error)
{
    Universe *universe = NULL;
    ExitStatus status = start_without_display(options, &universe, error);
    status = status == EXIT_DONE ? run(universe, options, error) : status;
    universe_destroy(universe);
    return status;
}
