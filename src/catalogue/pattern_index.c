#include "catalogue/pattern_index.h"

#include "platform/background_task.h"
#include "platform/machine.h"
#include "platform/places.h"

#include <stdio.h>
#include <stdlib.h>

enum { BATCH = 12, THUMBNAIL_SAMPLES = 128, DEEPEST_FOLDER = 5, MOST_FILES = 10000 };
static const Seconds PATIENCE = 0.5;
#define MEMORY (128 * MEGABYTE)

typedef struct {
    Exhibit *exhibits;
    size_t count, capacity;
} List;

typedef struct {
    int index;
    bool wants_universe;
    Exhibit exhibit; /* A copy, which borrows the name. */
    Universe *universe;
} Reading;

struct PatternIndex {
    List classics, files;
    bool wants_scan;
    Reading wishes[BATCH];
    int wish_count;

    /* The errand's, while it runs. */
    BackgroundTask task;
    atomic_bool is_closing;
    Seconds deadline;
    bool has_scanned;
    List found;
    Reading readings[BATCH];
    int reading_count;
};

/* Without the memory for it, an exhibit is left out. */
static void add(List *list, const Classic *classic, const char *name)
{
    Error ignored;
    Exhibit *exhibits =
        reserve(list->exhibits, &list->capacity, list->count + 1, sizeof *exhibits, &ignored);
    list->exhibits = exhibits ? exhibits : list->exhibits;
    char *own_name = exhibits ? strdup(name) : NULL;
    if (own_name)
        exhibits[list->count++] = (Exhibit){*classic, .name = own_name};
}

static void clear(List *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->exhibits[i].name);
        raster_release(&list->exhibits[i].thumbnail);
    }
    free(list->exhibits);
    *list = (List){0};
}

PatternIndex *pattern_index_create(Error *error)
{
    PatternIndex *patterns = allocate(sizeof *patterns, error);
    for (Classic classic = {0}; patterns && catalogue_next(&classic);)
        add(&patterns->classics, &classic, classic.name);
    return patterns;
}

void pattern_index_destroy(PatternIndex *patterns)
{
    if (!patterns)
        return;
    patterns->is_closing = true;
    background_task_wait(&patterns->task);
    patterns->wish_count = 0;
    patterns->wants_scan = false;
    universe_destroy(pattern_index_update(patterns).universe);
    clear(&patterns->classics);
    clear(&patterns->files);
    free(patterns);
}

void pattern_index_rescan(PatternIndex *patterns)
{
    patterns->wants_scan = true;
}

static Exhibit *exhibit_at(const PatternIndex *patterns, size_t index)
{
    if (index < patterns->classics.count)
        return &patterns->classics.exhibits[index];
    index -= patterns->classics.count;
    return index < patterns->files.count ? &patterns->files.exhibits[index] : NULL;
}

const Exhibit *pattern_index_at(const PatternIndex *patterns, int index)
{
    return exhibit_at(patterns, (size_t)index);
}

typedef struct {
    List *list;
    const char *category;
    int depth;
} Search;

/* Golly keeps scripts and archives among its patterns. */
static bool looks_like_pattern(const char *name)
{
    static const char *const endings[] = {".rle", ".cells", ".lif", ".mc", ".txt", ".csv", ".json"};
    for (int i = 0; i < COUNT(endings); i++) {
        if (strcasestr(name, endings[i]))
            return true;
    }
    return false;
}

static void search(void *context, const char *path)
{
    const Search *outer = context;
    const char *name = path_name(path);
    if (outer->list->count >= MOST_FILES)
        return;
    if (path_is_folder(path) && outer->depth < DEEPEST_FOLDER) {
        folder_visit(path, search, &(Search){outer->list, outer->category, outer->depth + 1});
    } else if (path_is_file(path) && looks_like_pattern(name)) {
        Classic classic = {0};
        snprintf(classic.title, sizeof classic.title, "%.*s", (int)strcspn(name, "."), name);
        snprintf(classic.category, sizeof classic.category, "%s", outer->category);
        text_clean(classic.title);
        for (char *at = classic.title; (at = strpbrk(at, "-_"));)
            *at = ' ';
        add(outer->list, &classic, path);
    }
}

static void scan(void *context)
{
    /* Golly's other folders are for families of rules that Biota does not run. */
    static const char *const gollys[] = {"Life", "HashLife", "Life-Like", "Non-Totalistic",
                                         "Generations"};
    PatternIndex *patterns = context;
    folder_visit(place_path(PLACE_DATA, "patterns").text, search,
                 &(Search){&patterns->found, CATEGORY_OWN, 0});
    const char *prefix = path_is_folder("/usr/share/golly") ? "/usr" : "/usr/local";
    for (int i = 0; i < COUNT(gollys); i++)
        search(&(Search){&patterns->found, CATEGORY_GOLLY, 0},
               path_of("%s/share/golly/Patterns/%s", prefix, gollys[i]).text);
    patterns->has_scanned = true;
}

static bool is_out_of_patience(void *context)
{
    const PatternIndex *patterns = context;
    return patterns->is_closing || machine_time() > patterns->deadline;
}

/* All the notes of one kind, run together as far as there is room. */
static void copy_notes(const char *notes, char kind, char *text, size_t size)
{
    *text = '\0';
    for (; notes && *notes; notes = strchr(notes, '\n') + 1) {
        size_t used = strlen(text);
        if (*notes == kind && notes[1] != '\n')
            snprintf(text + used, size - used, "%s%.*s", used ? " " : "",
                     (int)strcspn(notes + 1, "\n"), skip_blanks(notes + 1));
        text[strcspn(text, "\n")] = '\0';
    }
    text_clean(text);
}

static void read_one(PatternIndex *patterns, Reading *reading)
{
    Exhibit *exhibit = &reading->exhibit;
    Classic *classic = &exhibit->classic;
    Error error;
    Loaded loaded = {0};
    patterns->deadline = machine_time() + PATIENCE;
    LoadOptions options = {.memory = MEMORY, .watch = &(Watch){is_out_of_patience, patterns}};
    bool read = classic->cells ? classic_load(classic, &options, &loaded, &error)
                               : load_file(exhibit->name, &options, &loaded, &error);
    Universe *universe =
        read ? universe_create(&loaded.world, (EngineOptions){NULL, kernel_best(), 1, MEMORY},
                               &error)
             : NULL;
    if (universe)
        universe_portray(universe, THUMBNAIL_SAMPLES, &exhibit->thumbnail, &error);
    if (universe && !classic->cells) {
        copy_notes(loaded.world.notes, 'O', classic->discoverer, sizeof classic->discoverer);
        copy_notes(loaded.world.notes, 'C', classic->description, sizeof classic->description);
    } else if (!classic->cells) {
        const char *cause = strstr(error.message, ": ");
        snprintf(classic->description, sizeof classic->description, "No preview: %.200s",
                 is_out_of_patience(patterns) ? "the file is large"
                 : cause                      ? cause + 2
                                              : error.message);
    }
    world_release(&loaded.world);
    reading->universe = reading->wants_universe ? universe : NULL;
    if (!reading->wants_universe)
        universe_destroy(universe);
}

static void read_batch(void *context)
{
    PatternIndex *patterns = context;
    for (int i = 0; i < patterns->reading_count && !patterns->is_closing; i++)
        read_one(patterns, &patterns->readings[i]);
}

void pattern_index_wish(PatternIndex *patterns, int index, bool wants_universe)
{
    const Exhibit *exhibit = pattern_index_at(patterns, index);
    if (patterns->wish_count < BATCH && (wants_universe || !exhibit->has_been_read))
        patterns->wishes[patterns->wish_count++] =
            (Reading){index, wants_universe, .exhibit = {exhibit->classic, .name = exhibit->name}};
}

static PatternIndexNews collect(PatternIndex *patterns)
{
    PatternIndexNews news = {.has_changed = patterns->has_scanned, .index = -1};
    for (int i = 0; i < patterns->reading_count; i++) {
        Reading *reading = &patterns->readings[i];
        Exhibit *exhibit = exhibit_at(patterns, (size_t)reading->index);
        raster_release(&exhibit->thumbnail);
        *exhibit = reading->exhibit;
        exhibit->has_been_read = true;
        if (reading->wants_universe) {
            news.index = reading->index;
            news.universe = reading->universe;
        }
    }
    news.is_busy = patterns->reading_count > 0;
    patterns->reading_count = 0;
    if (patterns->has_scanned) {
        clear(&patterns->files);
        patterns->files = patterns->found;
        patterns->found = (List){0};
        patterns->has_scanned = false;
    }
    return news;
}

PatternIndexNews pattern_index_update(PatternIndex *patterns)
{
    int wish_count = patterns->wish_count;
    patterns->wish_count = 0;
    if (background_task_is_running(&patterns->task))
        return (PatternIndexNews){.is_busy = true, .index = -1};

    /* Wishes that were made before the news may be granted already, or no longer make sense. */
    PatternIndexNews news = collect(patterns);
    if (news.is_busy || news.has_changed) {
        news.is_busy = true;
    } else if (wish_count > 0) {
        memcpy(patterns->readings, patterns->wishes, sizeof patterns->readings);
        patterns->reading_count = wish_count;
        background_task_start(&patterns->task, read_batch, patterns);
        news.is_busy = true;
    } else if (patterns->wants_scan) {
        patterns->wants_scan = false;
        background_task_start(&patterns->task, scan, patterns);
        news.is_busy = true;
    }
    return news;
}

bool pattern_index_has_wishes(const PatternIndex *patterns)
{
    return patterns->wish_count > 0;
}
