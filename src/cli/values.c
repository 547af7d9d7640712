#include "cli/values.h"

#include "base/text.h"
#include "cli/options.h"
#include "formats/save.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 32, MOST_CHOICES = 8 };

/* The fewest letters to add, drop, change or swap to make one name the other. */
static int distance(const char *a, const char *b)
{
    int a_length = (int)strnlen(a, LONGEST_NAME);
    int b_length = (int)strnlen(b, LONGEST_NAME);
    int cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int best = i + j;
            if (i > 0 && j > 0) {
                best = cost[i - 1][j - 1] + (lower_case(a[i - 1]) != lower_case(b[j - 1]));
                best = MIN(best, MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

const char *nearest_name(const char *typed, NameList *names)
{
    const char *nearest = NULL;
    int least = strlen(typed) > 5 ? 3 : 2;
    for (int i = 0; names(i); i++) {
        const char *rest = names(i);
        int slips = strlen(typed) > 3 && skip_word(&rest, typed) ? 1 : distance(typed, names(i));
        if (slips < least) {
            least = slips;
            nearest = names(i);
        }
    }
    return nearest;
}

static int count_of(NameList *names)
{
    int count = 0;
    while (names(count))
        count++;
    return count;
}

bool refuse_name(const char *kind, const char *typed, NameList *names, Error *error)
{
    const char *nearest = nearest_name(typed, names);
    if (nearest)
        return FAIL(error, "unknown %s '%s'; did you mean '%s'?", kind, typed, nearest);

    char choices[128] = "";
    for (int i = 0; names(i) && i < MOST_CHOICES; i++)
        snprintf(choices + strlen(choices), sizeof choices - strlen(choices), "%s%s",
                 i ? ", " : "; choose from ", names(i));
    return FAIL(error, "unknown %s '%s'%s", kind, typed,
                count_of(names) <= MOST_CHOICES ? choices : "");
}

/* -1 if it is not there. */
static int place_in(NameList *names, const char *name)
{
    for (int i = 0; names(i); i++) {
        if (same_name(name, names(i)))
            return i;
    }
    return -1;
}

bool read_presence(const char *text, void *field, Error *error)
{
    (void)text;
    (void)error;
    *(bool *)field = true;
    return true;
}

bool read_text(const char *text, void *field, Error *error)
{
    *(const char **)field = text;
    return *text || FAIL(error, "the name is empty");
}

bool read_format(const char *text, void *field, Error *error)
{
    *(const char **)field = text;
    return place_in(format_name, text) >= 0 || refuse_name("format", text, format_name, error);
}

static const char *kernel_choice(int index)
{
    return index == 0 ? "auto" : kernel_name(index - 1);
}

bool read_kernel(const char *text, void *field, Error *error)
{
    int place = place_in(kernel_choice, text);
    *(const char **)field = place > 0 ? text : NULL;
    return place >= 0 || refuse_name("kernel", text, kernel_choice, error);
}

static const char *engine_choice(int index)
{
    return index == 0 ? "auto" : engine_at(index - 1) ? engine_at(index - 1)->name : NULL;
}

bool read_engine(const char *text, void *field, Error *error)
{
    int place = place_in(engine_choice, text);
    *(const Engine **)field = place > 0 ? engine_at(place - 1) : NULL;
    return place >= 0 || refuse_name("engine", text, engine_choice, error);
}

bool read_count(const char *text, void *field, Error *error)
{
    return parse_count(text, field) ||
           FAIL(error, "'%s' is not a whole number from 0 to %s, such as 1000, 1e9 or 2^40", text,
                WIDE_LIMIT_TEXT);
}

static bool read_whole(const char *text, Wide least, Wide most, Wide *value, Error *error)
{
    if (parse_count(text, value) && *value >= least && *value <= most)
        return true;
    return FAIL(error, "'%s' is not a whole number from %s to %s", text, wide_digits(least).text,
                wide_digits(most).text);
}

bool read_threads(const char *text, void *field, Error *error)
{
    Wide threads;
    if (!read_whole(text, 1, POOL_MAX_THREADS, &threads, error))
        return false;
    *(int *)field = (int)threads;
    return true;
}

bool read_megabytes(const char *text, void *field, Error *error)
{
    Wide megabytes;
    if (!read_whole(text, 1, 1000000000, &megabytes, error))
        return false;
    *(size_t *)field = (size_t)megabytes * MEGABYTE;
    return true;
}

bool read_seed(const char *text, void *field, Error *error)
{
    Options *options = field;
    Wide seed;
    if (!read_whole(text, 0, UINT64_MAX, &seed, error))
        return false;
    options->has_seed = true;
    options->seed = (uint64_t)seed;
    return true;
}

/* The number may be followed by `unit`. */
static bool read_real(const char *text, const char *unit, double least, double most, double *value,
                      Error *error)
{
    char *end;
    *value = strtod(text, &end);
    if (end > text && (!*end || same_name(end, unit)) && *value >= least && *value <= most)
        return true;
    return FAIL(error, "'%s' is not a number from %g to %g", text, least, most);
}

bool read_percentage(const char *text, void *field, Error *error)
{
    double *share = field;
    bool read = read_real(text, "%", 0, 100, share, error);
    *share /= 100;
    return read;
}

bool read_speed(const char *text, void *field, Error *error)
{
    *(double *)field = INFINITY;
    return same_name(text, "max") || read_real(text, "", 1, 1e9, field, error) ||
           FAIL(error, "'%s' is neither max nor a number from 1 to 1e9", text);
}

bool read_zoom(const char *text, void *field, Error *error)
{
    return read_real(text, "px", 1e-30, 64, field, error);
}

bool read_ui_scale(const char *text, void *field, Error *error)
{
    return read_real(text, "x", 0.5, 4, field, error);
}

static bool read_size_within(const char *text, int least, int most, Size *size, Error *error)
{
    const char *at = text;
    Wide width;
    Wide height;
    if (!scan_natural(&at, &width) || !skip_word(&at, "x") || !scan_natural(&at, &height) || *at)
        return FAIL(error, "'%s' is not a size such as 800x600", text);
    if (MIN(width, height) < least || MAX(width, height) > most)
        return FAIL(error, "each side of '%s' must be from %d to %d", text, least, most);
    *size = (Size){(int)width, (int)height};
    return true;
}

bool read_size(const char *text, void *field, Error *error)
{
    return read_size_within(text, 1, GRID_MAX_SIDE, field, error);
}

bool read_window_size(const char *text, void *field, Error *error)
{
    return read_size_within(text, 200, 16384, field, error);
}

/* Copies what comes before the first colon to `name`, and gives what follows it, or NULL. */
static const char *split_at_colon(const char *text, RuleText *name)
{
    size_t length = strcspn(text, ":");
    snprintf(name->text, sizeof name->text, "%.*s", (int)length, text);
    return text[length] ? text + length + 1 : NULL;
}

bool read_rule(const char *text, void *field, Error *error)
{
    Options *options = field;
    RuleText rule;
    const char *suffix = split_at_colon(text, &rule);
    options->has_rule = true;
    if (!rule_parse(rule.text, &options->rule, error))
        return nearest_name(rule.text, rule_name) &&
               refuse_name("rule", rule.text, rule_name, error);

    Grid grid;
    if (suffix && !grid_parse_suffix(suffix, &grid, error))
        return false;
    if (suffix && !options->has_grid) { /* --grid wins, whichever comes first. */
        options->has_grid = true;
        options->grid = grid;
    }
    return true;
}

static const char *grid_choice(int index)
{
    return index <= TOPOLOGY_PLANE ? topology_name((Topology)index) : NULL;
}

bool read_grid(const char *text, void *field, Error *error)
{
    RuleText name;
    const char *size_text = split_at_colon(text, &name);
    int topology = place_in(grid_choice, name.text);
    if (topology < 0)
        return refuse_name("grid", name.text, grid_choice, error);
    if (size_text && topology == TOPOLOGY_INFINITE)
        return FAIL(error, "the infinite plane has no size");

    Size size = {0};
    if (size_text && !read_size(size_text, &size, error))
        return false;
    Options *options = field;
    options->has_grid = true;
    options->grid = (Grid){(Topology)topology, size.width, .height = size.height};
    return true;
}
