/* Documents: opening and saving them, and keeping those that are not saved. */
#include "catalogue/catalogue.h"
#include "document/recents.h"
#include "formats/save.h"
#include "session/game_state.h"

#include <math.h>
#include <stdlib.h>

/* Edits come in bursts, and a write need not follow each one. */
static const Seconds RECOVERY_DELAY = 0.5;

static bool fill_record(Record *record, const char *name, const char *path, Error *error)
{
    char *own_name = strdup(name);
    char *own_path = strdup(path ? path_absolute(path).text : "");
    bool copied = own_name && own_path;
    free(copied ? record->name : own_name);
    free(copied ? record->path : own_path);
    if (!copied)
        return FAIL(error, "out of memory");
    *record = (Record){own_name, own_path, .stamp = path_stamp(own_path)};
    if (path)
        recents_add(own_path);
    return true;
}

bool filing_add_record(Game *game, const char *name, const char *path, bool is_lossy, Error *error)
{
    Record *records = reserve(game->records, &game->record_capacity, game->record_count + 1,
                              sizeof *records, error);
    if (!records)
        return false;
    game->records = records;
    records[game->record_count] = (Record){0};
    if (!fill_record(&records[game->record_count], name, path, error))
        return false;
    records[game->record_count++].is_lossy = is_lossy;
    return true;
}

Document filing_document(const Game *game)
{
    const Record *record = &game->records[chapter_of(game).document];
    return (Document){phrase_of("%s", record->name), path_of("%s", record->path), record->is_lossy,
                      record->stamp};
}

static Chapter latest_chapter(const Game *game)
{
    return history_chapter(game->history, WIDE_LIMIT);
}

static void note_recovered(Game *game)
{
    game->recovered = latest_chapter(game);
    game->recovered_generation = history_latest_edit(game->history).generation;
    game->recovered_a_start = history_timeline(game->history).edit_count == 0;
}

/* The file follows the last edit on the timeline, wherever in time the user is looking. */
void filing_flush(Game *game)
{
    Error error;
    Chapter latest = latest_chapter(game);
    if (latest.edition == game->recovered.edition)
        return;
    if (latest.is_handiwork && !history_settle(game->history, game->universe, &error)) {
        game_tell(game, error.message, true);
        return;
    }

    const Record *record = &game->records[latest.document];
    World world = history_latest_edit(game->history);
    bool is_unsaved = latest.is_handiwork && latest.edition != record->saved_edition &&
                      !rect_is_empty(world_bounds(&world));
    /* The file holds one moment. A drawing that has since been run and edited, or an edit that has
     * been left in an abandoned future, would be in no file at all. */
    bool would_lose = world.generation < game->recovered_generation ||
                      (world.generation > game->recovered_generation && game->recovered_a_start);
    if (!is_unsaved || would_lose || latest.document != game->recovered.document)
        recovery_part(&game->recovery, PARTING_SHELVE);
    if (is_unsaved)
        recovery_keep(&game->recovery, &world, phrase_of("%s", record->name).text, record->path);
    note_recovered(game);
}

Seconds filing_tend(Game *game)
{
    Error failure;
    Seconds now = game->setup.clock();
    if (!recovery_is_idle(&game->recovery, &failure))
        return now + RECOVERY_DELAY;
    if (failure.message[0] && !game->has_warned_of_recovery) {
        error_locate(&failure, "Unsaved work cannot be kept", 0);
        game_tell(game, failure.message, true);
        game->has_warned_of_recovery = true;
    }

    if (latest_chapter(game).edition != game->recovered.edition)
        game->recovery_is_due = MIN(game->recovery_is_due, now + RECOVERY_DELAY);
    if (now < game->recovery_is_due)
        return game->recovery_is_due;
    filing_flush(game);
    game->recovery_is_due = INFINITY;
    return now + RECOVERY_DELAY;
}

void filing_release(Game *game)
{
    if (game->record_count > 0)
        filing_flush(game);
    recovery_part(&game->recovery, PARTING_KEEP);
    for (size_t i = 0; i < game->record_count; i++) {
        free(game->records[i].name);
        free(game->records[i].path);
    }
    free(game->records);
}

/* For the document that was last added. */
static bool begin_document(Game *game, const World *world, bool is_handiwork, Error *error)
{
    filing_flush(game);
    Change change = {bookmark_of(game),
                     world->generation,
                     {(int)game->record_count - 1, is_handiwork, 0},
                     false,
                     world};
    if (!history_prepare(game->history, game->universe, error) ||
        !game_load_world(game, world, error))
        return false;
    history_record(game->history, change);
    game->selection = (Rect){0};
    game->news.replaced = true;
    travel_set_running(game, game->running);
    return true;
}

bool filing_begin(Game *game, const World *world, const char *name, Error *error)
{
    return filing_add_record(game, name, NULL, false, error) &&
           begin_document(game, world, false, error);
}

bool on_new(Game *game, const Request *request, Error *error)
{
    (void)request;
    const UniverseInfo *info = info_of(game);
    if (!filing_begin(game, &(World){.rule = info->rule, .grid = info->grid}, "Untitled", error))
        return false;
    travel_set_running(game, false);
    return true;
}

static LoadOptions begin_reading(Game *game)
{
    game->chore = CHORE_OPENING;
    game->has_changed = true;
    return (LoadOptions){.memory = game->setup.engine_options.memory, .watch = game->watch};
}

bool filing_read(Game *game, const char *name, const Grid *grid, Loaded *loaded, Error *error)
{
    LoadOptions options = begin_reading(game);
    options.grid = grid;
    return library_load(name, &options, loaded, error);
}

/* It releases the world. */
static bool open_loaded(Game *game, Loaded *loaded, const char *name, const char *path,
                        bool is_handiwork, Error *error)
{
    bool opened = filing_add_record(game, name, path, loaded->is_lossy, error) &&
                  begin_document(game, &loaded->world, is_handiwork, error);
    world_release(&loaded->world);
    if (!opened) {
        error_locate(error, name, 0);
        return false;
    }
    on_dismiss(game, NULL, error);
    travel_set_running(game, false);
    game->last_finite_grid = (Grid){0};
    game->news.reframed = true;
    game_tell(game, loaded->warning.message, true);
    return true;
}

bool on_open(Game *game, const Request *request, Error *error)
{
    Loaded loaded;
    const char *name = request->text;
    return filing_read(game, name, NULL, &loaded, error) &&
           open_loaded(game, &loaded, library_title(name).text, path_is_file(name) ? name : NULL,
                       false, error);
}

bool on_reopen(Game *game, const Request *request, Error *error)
{
    Loaded loaded;
    Origin origin;
    Recovery taken = {0};
    LoadOptions options = begin_reading(game);
    if (!recovery_reopen(&taken, request->text, &options, &loaded, &origin, error))
        return false;
    if (!open_loaded(game, &loaded, origin.name.text,
                     path_is_file(origin.file.text) ? origin.file.text : NULL, true, error)) {
        recovery_part(&taken, PARTING_SHELVE);
        return false;
    }
    recovery_part(&game->recovery, PARTING_SHELVE);
    game->recovery.stem = taken.stem;
    game->recovery.lock = taken.lock;
    game->records[game->record_count - 1].stamp = 0; /* Who knows what has become of its file. */
    note_recovered(game);
    game_tell(game, "This is your unsaved work, as you last edited it", false);
    return true;
}

bool on_save(Game *game, const Request *request, Error *error)
{
    World world;
    Error warning;
    const char *path = request->text;
    bool saved = universe_capture(game->universe, &world, error) &&
                 save_file((Destination){.path = path}, &world, &warning, error);
    world_release(&world);
    Chapter chapter = chapter_of(game);
    Record *record = &game->records[chapter.document];
    if (!saved || !fill_record(record, path_name(path), path, error))
        return false;

    record->saved_edition = chapter.edition;
    if (chapter.edition == latest_chapter(game).edition) {
        recovery_part(&game->recovery, chapter.document == game->recovered.document
                                           ? PARTING_DELETE
                                           : PARTING_SHELVE);
        note_recovered(game);
    }
    game_tell(game, phrase_of("Saved as %s", path_abbreviated(record->path).text).text, false);
    game_tell(game, warning.message, true);
    return true;
}
