#include "document/recovery.h"

#include "formats/save.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* The first comment, which the name follows; and the second, if the work came from a file. */
#define HEADING "Biota recovery file, version 1: "
#define SOURCE "Opened from: "
#define ACTIVE ".mc"
#define SHELVED ".old.mc"

enum { MOST_SHELVED = 100 };

static Path file_of(const Path *stem, const char *ending)
{
    return path_of("%s%s", stem->text, ending);
}

static Path stem_of(const char *path)
{
    const char *name = path_name(path);
    return path_of("%.*s", (int)(name - path) + (int)strcspn(name, "."), path);
}

/* -1 if another holds it. The system lets go of it for a program that is killed. */
static int take_lock(const Path *stem)
{
    int lock = open(file_of(stem, ".lock").text, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) != 0) {
        close(lock);
        return -1;
    }
    return lock;
}

static bool is_in_use(const Path *stem)
{
    int lock = open(file_of(stem, ".lock").text, O_RDONLY | O_CLOEXEC);
    bool is_held = lock >= 0 && flock(lock, LOCK_SH | LOCK_NB) != 0;
    if (lock >= 0)
        close(lock);
    return is_held;
}

static bool claim_new_file(Recovery *recovery, Error *error)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Path name =
        path_of("recovery/%lld-%09ld-%ld", (long long)now.tv_sec, now.tv_nsec, (long)getpid());
    Path stem = place_path(PLACE_STATE, name.text);
    if (!make_folders_for(stem.text, error))
        return false;
    recovery->lock = take_lock(&stem);
    if (recovery->lock < 0)
        return FAIL(error, "%s: %s", stem.text, strerror(errno));
    recovery->stem = stem;
    return true;
}

static void write_world(void *context)
{
    Recovery *recovery = context;
    Error warning;
    if (*recovery->stem.text || claim_new_file(recovery, &recovery->failure))
        save_file((Destination){.path = file_of(&recovery->stem, ACTIVE).text}, &recovery->world,
                  &warning, &recovery->failure);
    world_release(&recovery->world);
}

void recovery_keep(Recovery *recovery, const World *world, const char *name, const char *file)
{
    background_task_wait(&recovery->task);
    recovery->world = *world;
    rule_share(world->rule);
    recovery->world.pattern = pattern_share(world->pattern);
    Path source = *file && !strpbrk(file, "\r\n") ? path_of("C" SOURCE "%s\n", file) : (Path){""};
    if (asprintf(&recovery->world.notes, "C" HEADING "%s\n%s%s", name, source.text,
                 world->notes ? world->notes : "") >= 0) {
        background_task_start(&recovery->task, write_world, recovery);
        return;
    }
    pattern_destroy(world->pattern);
    error_set(&recovery->failure, "out of memory");
}

bool recovery_is_idle(Recovery *recovery, Error *failure)
{
    if (background_task_is_running(&recovery->task))
        return false;
    *failure = recovery->failure;
    recovery->failure.message[0] = '\0';
    return true;
}

static void prune_shelf(void)
{
    int count;
    Unsaved *list = recovery_list(&count);
    for (int i = 0, shelved = 0; i < count; i++) {
        if (list[i].is_shelved && ++shelved > MOST_SHELVED)
            unlink(list[i].path.text);
    }
    free(list);
}

void recovery_part(Recovery *recovery, Parting parting)
{
    background_task_wait(&recovery->task);
    Path *stem = &recovery->stem;
    if (!*stem->text)
        return;
    if (parting == PARTING_DELETE)
        unlink(file_of(stem, ACTIVE).text);
    if (parting == PARTING_SHELVE &&
        rename(file_of(stem, ACTIVE).text, file_of(stem, SHELVED).text) == 0)
        prune_shelf();
    unlink(file_of(stem, ".lock").text);
    close(recovery->lock);
    stem->text[0] = '\0';
}

/* The heading is within the first few lines. */
static Phrase name_in(const char *path)
{
    char start[1024] = "";
    FILE *file = fopen(path, "r");
    if (file) {
        start[fread(start, 1, sizeof start - 1, file)] = '\0';
        fclose(file);
    }
    const char *heading = strstr(start, HEADING);
    const char *name = heading ? heading + strlen(HEADING) : "Untitled";
    return phrase_of("%.*s", (int)strcspn(name, "\n"), name);
}

typedef struct {
    Unsaved *items;
    size_t count, capacity;
} List;

static void add_if_free(void *context, const char *path)
{
    List *list = context;
    Path stem = stem_of(path);
    const char *ending = path + strlen(stem.text);
    bool is_shelved = strcmp(ending, SHELVED) == 0;
    struct stat status;
    if ((!is_shelved && strcmp(ending, ACTIVE) != 0) || is_in_use(&stem) ||
        stat(path, &status) != 0)
        return;

    Error ignored;
    Unsaved *items =
        reserve(list->items, &list->capacity, list->count + 1, sizeof *items, &ignored);
    if (!items)
        return;
    list->items = items;
    size_t place = list->count++;
    for (; place > 0 && items[place - 1].time <= status.st_mtime; place--)
        items[place] = items[place - 1];
    items[place] = (Unsaved){path_of("%s", path), name_in(path), status.st_mtime, is_shelved};
}

Unsaved *recovery_list(int *count)
{
    List list = {0};
    folder_visit(place_path(PLACE_STATE, "recovery").text, add_if_free, &list);
    *count = (int)list.count;
    return list.items;
}

/* Takes the first note out, if it begins with `prefix`, and gives the rest of it. */
static Path take_note(char *notes, const char *prefix)
{
    const char *text = notes ? notes + (*notes != '\0') : "";
    if (!notes || !skip_word(&text, prefix))
        return (Path){""};
    const char *end = strchr(text, '\n');
    Path taken = path_of("%.*s", (int)(end - text), text);
    memmove(notes, end + 1, strlen(end));
    return taken;
}

bool recovery_reopen(Recovery *recovery, const char *path, const LoadOptions *options,
                     Loaded *loaded, Origin *origin, Error *error)
{
    Path stem = stem_of(path);
    recovery->lock = take_lock(&stem);
    if (recovery->lock < 0 && is_in_use(&stem))
        return FAIL(error, "That work is open in another window");
    if (recovery->lock >= 0) /* Otherwise the folder is read-only, and the file stays as it is. */
        recovery->stem = stem;

    origin->name = name_in(path);
    if (!load_file(path, options, loaded, error)) {
        recovery_part(recovery, PARTING_SHELVE);
        return false;
    }
    rename(path, file_of(&stem, ACTIVE).text);
    take_note(loaded->world.notes, HEADING);
    origin->file = take_note(loaded->world.notes, SOURCE);
    return true;
}
