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

struct Shelf {
    List classics, files;
    bool wants_scan;
    Reading wishes[BATCH];
    int wish_count;

    /* The errand's, while it runs. */
    Errand errand;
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

Shelf *shelf_create(Error *error)
{
    Shelf *shelf = allocate(sizeof *shelf, error);
    for (Classic classic = {0}; shelf && catalogue_next(&classic);)
        add(&shelf->classics, &classic, classic.name);
    return shelf;
}

void shelf_destroy(Shelf *shelf)
{
    if (!shelf)
        return;
    shelf->is_closing = true;
    errand_wait(&shelf->errand);
    shelf->wish_count = 0;
    shelf->wants_scan = false;
    universe_destroy(shelf_update(shelf).universe);
    clear(&shelf->classics);
    clear(&shelf->files);
    free(shelf);
}

void shelf_rescan(Shelf *shelf)
{
    shelf->wants_scan = true;
}

static Exhibit *exhibit_at(const Shelf *shelf, size_t index)
{
    if (index < shelf->classics.count)
        return &shelf->classics.exhibits[index];
    index -= shelf->classics.count;
    return index < shelf->files.count ? &shelf->files.exhibits[index] : NULL;
}

const Exhibit *shelf_at(const Shelf *shelf, int index)
{
    return exhibit_at(shelf, (size_t)index);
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
    Shelf *shelf = context;
    folder_visit(place_path(PLACE_DATA, "patterns").text, search,
                 &(Search){&shelf->found, CATEGORY_OWN, 0});
    const char *prefix = path_is_folder("/usr/share/golly") ? "/usr" : "/usr/local";
    for (int i = 0; i < COUNT(gollys); i++)
        search(&(Search){&shelf->found, CATEGORY_GOLLY, 0},
               path_of("%s/share/golly/Patterns/%s", prefix, gollys[i]).text);
    shelf->has_scanned = true;
}

static bool is_out_of_patience(void *context)
{
    const Shelf *shelf = context;
    return shelf->is_closing || machine_time() > shelf->deadline;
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

static void read_one(Shelf *shelf, Reading *reading)
{
    Exhibit *exhibit = &reading->exhibit;
    Classic *classic = &exhibit->classic;
    Error error;
    Loaded loaded = {0};
    shelf->deadline = machine_time() + PATIENCE;
    LoadOptions options = {.memory = MEMORY, .watch = &(Watch){is_out_of_patience, shelf}};
    bool read = classic->cells ? classic_load(classic, &options, &loaded, &error)
                               : load_file(exhibit->name, &options, &loaded, &error);
    Universe *universe =
        read ? universe_create(&loaded.world, (Tuning){NULL, kernel_best(), 1, MEMORY}, &error)
             : NULL;
    if (universe)
        universe_portray(universe, THUMBNAIL_SAMPLES, &exhibit->thumbnail, &error);
    if (universe && !classic->cells) {
        copy_notes(loaded.world.notes, 'O', classic->discoverer, sizeof classic->discoverer);
        copy_notes(loaded.world.notes, 'C', classic->description, sizeof classic->description);
    } else if (!classic->cells) {
        const char *cause = strstr(error.message, ": ");
        snprintf(classic->description, sizeof classic->description, "No preview: %.200s",
                 is_out_of_patience(shelf) ? "the file is large"
                 : cause                   ? cause + 2
                                           : error.message);
    }
    world_release(&loaded.world);
    reading->universe = reading->wants_universe ? universe : NULL;
    if (!reading->wants_universe)
        universe_destroy(universe);
}

static void read_batch(void *context)
{
    Shelf *shelf = context;
    for (int i = 0; i < shelf->reading_count && !shelf->is_closing; i++)
        read_one(shelf, &shelf->readings[i]);
}

void shelf_wish(Shelf *shelf, int index, bool wants_universe)
{
    const Exhibit *exhibit = shelf_at(shelf, index);
    if (shelf->wish_count < BATCH && (wants_universe || !exhibit->has_been_read))
        shelf->wishes[shelf->wish_count++] =
            (Reading){index, wants_universe, .exhibit = {exhibit->classic, .name = exhibit->name}};
}

static ShelfNews collect(Shelf *shelf)
{
    ShelfNews news = {.has_changed = shelf->has_scanned, .index = -1};
    for (int i = 0; i < shelf->reading_count; i++) {
        Reading *reading = &shelf->readings[i];
        Exhibit *exhibit = exhibit_at(shelf, (size_t)reading->index);
        raster_release(&exhibit->thumbnail);
        *exhibit = reading->exhibit;
        exhibit->has_been_read = true;
        if (reading->wants_universe) {
            news.index = reading->index;
            news.universe = reading->universe;
        }
    }
    news.is_busy = shelf->reading_count > 0;
    shelf->reading_count = 0;
    if (shelf->has_scanned) {
        clear(&shelf->files);
        shelf->files = shelf->found;
        shelf->found = (List){0};
        shelf->has_scanned = false;
    }
    return news;
}

ShelfNews shelf_update(Shelf *shelf)
{
    int wish_count = shelf->wish_count;
    shelf->wish_count = 0;
    if (errand_is_running(&shelf->errand))
        return (ShelfNews){.is_busy = true, .index = -1};

    /* Wishes that were made before the news may be granted already, or no longer make sense. */
    ShelfNews news = collect(shelf);
    if (news.is_busy || news.has_changed) {
        news.is_busy = true;
    } else if (wish_count > 0) {
        memcpy(shelf->readings, shelf->wishes, sizeof shelf->readings);
        shelf->reading_count = wish_count;
        errand_start(&shelf->errand, read_batch, shelf);
        news.is_busy = true;
    } else if (shelf->wants_scan) {
        shelf->wants_scan = false;
        errand_start(&shelf->errand, scan, shelf);
        news.is_busy = true;
    }
    return news;
}

bool shelf_has_wishes(const Shelf *shelf)
{
    return shelf->wish_count > 0;
}
