#include "cli/commands.h"
#include "cli/start.h"
#include "cli/values.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *name;
    Audience audience;
    ExitStatus (*perform)(Options *options, Error *error);
    const char *introduction, *examples;
} Subcommand;

/* The first has no name: it is what plain `biota` does. */
static const Subcommand subcommands[] = {
    {"", FOR_WINDOW, command_window,
     "Usage: biota [PATTERN] [options]       Play Conway's Game of Life in a window\n"
     "       biota run [PATTERN] [options]   Advance without a display; report or save\n"
     "\n"
     "PATTERN is a file, an apgcode, or - for standard input. In the window, H lists the keys.\n",
     "  biota                           A running soup\n"
     "  biota --empty                   A blank grid to draw on\n"
     "  biota gun.rle --speed 60        Open a file and run it\n"
     "  biota --rule highlife --grid torus:1920x1080 --fullscreen\n"},
    {"run", FOR_RUN, command_run,
     "Usage: biota run [PATTERN] [options]\n"
     "\n"
     "Advances a pattern without a display, then reports on it or saves it.\n"
     "PATTERN is a file, an apgcode, or - for standard input.\n",
     "  biota run acorn.rle -g 5206\n"
     "  biota run gun.rle -g 1e3 -o later.rle\n"
     "  biota run --soup 1024x1024 --grid torus --seed 7 -g 5000 --json\n"},
};

static const char *subcommand_name(int index)
{
    return index + 1 < COUNT(subcommands) ? subcommands[index + 1].name : NULL;
}

static const Subcommand *find_subcommand(const char *word)
{
    for (int i = 1; word && i < COUNT(subcommands); i++) {
        if (strcmp(word, subcommands[i].name) == 0)
            return &subcommands[i];
    }
    return &subcommands[0];
}

static bool is_mistyped_subcommand(const char *word)
{
    return word && access(word, F_OK) != 0 && nearest_name(word, subcommand_name);
}

static ExitStatus perform(const Subcommand *command, char **arguments, Error *error)
{
    Options options;
    if (!*command->name && is_mistyped_subcommand(*arguments)) {
        refuse_name("command", *arguments, subcommand_name, error);
        return EXIT_USAGE;
    }
    if (!options_parse(arguments, command->audience, &options, error))
        return EXIT_USAGE;

    if (options.help) {
        printf("%s\nOptions:\n", command->introduction);
        options_describe(stdout, command->audience);
        printf("\nExamples:\n%s", command->examples);
        return EXIT_DONE;
    }
    if (options.version) {
        puts("biota " BIOTA_VERSION);
        return EXIT_DONE;
    }
    if (options.kernel)
        options.tuning.kernel = kernel_find(options.kernel);
    if (!options.tuning.kernel) {
        error_set(error, "this processor cannot run the %s kernel", options.kernel);
        return EXIT_FAILED;
    }
    return command->perform(&options, error);
}

int main(int argc, char **argv)
{
    char **arguments = argv + (argc > 0);
    const Subcommand *command = find_subcommand(*arguments);
    Error error = {{0}};
    ExitStatus status = perform(command, arguments + (*command->name != '\0'), &error);
    if (fflush(stdout) != 0 && status == EXIT_DONE) {
        error_set(&error, "standard output: %s", strerror(errno));
        status = EXIT_FAILED;
    }
    if (status == EXIT_FAILED || status == EXIT_USAGE)
        complain(&error);
    if (status == EXIT_USAGE)
        fprintf(stderr, "Try 'biota %s%s--help'.\n", command->name, *command->name ? " " : "");
    return (int)status;
}
