/* The requests that may take their time: those that read or write a pattern, settling and
 * recording. */
#include "analysis/bare_classic.h"
#include "analysis/fate.h"
#include "analysis/identify.h"
#include "analysis/torus.h"
#include "catalogue/catalogue.h"
#include "cells/notes.h"
#include "document/recents.h"
#include "formats/post.h"
#include "formats/save.h"
#include "pictures/render.h"
#include "platform/places.h"
#include "session/handler.h"

#include <stdlib.h>

/* X11 fails to transfer much more than this. */
#define CLIPBOARD_LIMIT (8 * MEGABYTE)

/* --- Reading. */

typedef struct {
    const Request *request;
    LoadOptions options;
    EngineOptions engine_options;
    Loaded loaded;
    Universe *universe;    /* With that world in it, if it is to be opened. */
    uint64_t stamp;        /* From before it was read, so that no change can go unnoticed. */
    RecoveryFile recovery; /* These two are for unsaved work. */
    Origin origin;
} Reading;

static bool has_pattern_as_text(const Request *request)
{
    return request->kind == REQUEST_PASTE || request->kind == REQUEST_OPEN_TEXT;
}

static bool read_pattern(void *context, const Cancel *cancel, Progress *progress, Error *error)
{
    Reading *reading = context;
    const char *text = reading->request->text;
    reading->options.cancel = cancel;
    reading->options.progress = progress;
    if (has_pattern_as_text(reading->request))
        return load_bytes(text, strlen(text), "clipboard", &reading->options, &reading->loaded,
                          error);
    if (reading->request->kind == REQUEST_REOPEN)
        return recovery_load(&reading->recovery, text, &reading->options, &reading->loaded,
                             &reading->origin, error);
    Classic classic;
    if (reading->request->kind == REQUEST_STAMP && library_means_classic(text, &classic))
        return classic_load_bare(&classic, &reading->options, &reading->loaded, error);
    reading->stamp = path_stamp(text);
    return library_load(text, &reading->options, &reading->loaded, error);
}

static bool read_to_open(void *context, const Cancel *cancel, Progress *progress, Error *error)
{
    Reading *reading = context;
    if (!read_pattern(context, cancel, progress, error))
        return false;
    reading->universe =
        universe_for_document(&reading->loaded.world, reading->engine_options, cancel, error);
    if (reading->universe)
        return true;
    error_locate(error,
                 has_pattern_as_text(reading->request) ? "clipboard" : reading->request->text, 0);
    world_release(&reading->loaded.world);
    if (reading->request->kind == REQUEST_REOPEN)
        recovery_unlock(&reading->recovery);
    return false;
}

/* On success the caller must release the world. `grid` replaces its own, or is NULL for a world
 * that is to be opened. */
static bool read_in_task(Workspace *workspace, const Request *request, const Grid *grid,
                         Reading *reading, Error *error)
{
    *reading = (Reading){
        .request = request,
        .engine_options = document_engine_options(workspace->document),
        .options = {.grid = grid, .memory = document_engine_options(workspace->document).memory}};
    TaskKind kind = has_pattern_as_text(request) ? TASK_PASTING : TASK_OPENING;
    return workspace->run_task(workspace->runner, kind, grid ? read_pattern : read_to_open, reading,
                               error);
}

static DocumentSource source_of(const Reading *reading, const char *name, const Path *file)
{
    return (DocumentSource){
        .name = name,
        .path = file->text,
        .is_lossy = reading->loaded.is_lossy,
        .stamp = reading->stamp,
        .generation = reading->loaded.world.generation,
    };
}

static Path file_named(const char *name)
{
    return path_is_file(name) ? path_absolute(name) : (Path){""};
}

/* Releases the world. */
static bool finish_opening(Workspace *workspace, Reading *reading, const char *name, bool opened,
                           Message *reply)
{
    world_release(&reading->loaded.world);
    if (!opened) {
        error_locate(&reply->problem, name, 0);
        return false;
    }
    if (*document_source(workspace->document)->path)
        recents_add(document_source(workspace->document)->path);
    editor_dismiss(&workspace->editor);
    playback_pause(&workspace->playback);
    workspace->last_finite_grid = (Grid){0};
    workspace->continuity.world++;
    workspace->continuity.area++;
    reply->problem = reading->loaded.warning;
    return true;
}

/* An archive of several patterns is a question, and no failure. */
static bool ask_which(const Reading *reading, Message *reply)
{
    reply->text =
        reading->loaded.has_choice ? strdup(path_absolute(reading->request->text).text) : NULL;
    if (!reply->text)
        return false;
    reply->problem = (Error){""};
    reply->outcome = OUTCOME_QUESTION;
    return true;
}

static Phrase name_in_notes(const char *notes)
{
    Phrase name;
    notes_join(notes, NOTE_NAME, name.text, sizeof name.text);
    return phrase_of("%s", *name.text ? name.text : "Pasted");
}

bool on_open(Workspace *workspace, const Request *request, Message *reply)
{
    Reading reading;
    if (!read_in_task(workspace, request, NULL, &reading, &reply->problem))
        return ask_which(&reading, reply);
    bool is_text = has_pattern_as_text(request);
    Phrase name =
        is_text ? name_in_notes(reading.loaded.world.notes) : library_title(request->text);
    Path file = is_text ? (Path){""} : file_named(request->text);
    bool opened = document_open(workspace->document, &reading.loaded.world, reading.universe,
                                source_of(&reading, name.text, &file),
                                (Version){.author = AUTHOR_NOBODY}, &reply->problem);
    if (!finish_opening(workspace, &reading, name.text, opened, reply))
        return false;
    if (request->runs)
        playback_run(&workspace->playback);
    return true;
}

/* Its file has no stamp, since anything may have become of it. */
bool on_reopen(Workspace *workspace, const Request *request, Message *reply)
{
    Reading reading;
    if (!read_in_task(workspace, request, NULL, &reading, &reply->problem))
        return false;
    const char *name = reading.origin.name.text;
    Path file = file_named(reading.origin.file.text);
    bool opened =
        document_reopen(workspace->document, &reading.loaded.world, reading.universe,
                        source_of(&reading, name, &file), reading.recovery, &reply->problem);
    if (opened)
        error_set(&reply->remark, "This is your unsaved work, as you last edited it");
    return finish_opening(workspace, &reading, name, opened, reply);
}

bool on_stamp(Workspace *workspace, const Request *request, Message *reply)
{
    Reading reading;
    if (!read_in_task(workspace, request, &(Grid){0}, &reading, &reply->problem))
        return false;
    World *world = &reading.loaded.world;
    Error remark = {""};
    const UniverseInfo *info = document_info(workspace->document);
    bool has_other_rule = !rule_equal(world->rule, info->rule);
    bool takes_rule = has_other_rule && request->kind == REQUEST_PASTE && reading.loaded.has_rule &&
                      !rect_is_empty(world_bounds(world)) &&
                      rect_is_empty(universe_extent(document_universe(workspace->document)).bounds);
    if (has_other_rule)
        error_set(&remark,
                  takes_rule ? "The rule is now %s" : "This pattern is meant for the rule %s",
                  rule_text(world->rule));
    bool is_set = (!takes_rule || on_set_rule(workspace, &(Request){.rule = world->rule}, reply)) &&
                  editor_set_ghost(&workspace->editor, world, &reply->problem);
    world_release(world);
    if (is_set) {
        reply->remark = remark;
        reply->problem = reading.loaded.warning;
    }
    return is_set;
}

bool on_paste(Workspace *workspace, const Request *request, Message *reply)
{
    return on_stamp(workspace, request, reply);
}

/* --- Writing. */

typedef struct {
    Save save;
    Error warning;
} Writing;

static bool write_file(void *context, const Cancel *cancel, Progress *progress, Error *error)
{
    Writing *writing = context;
    Destination destination = {
        .path = writing->save.path.text, .cancel = cancel, .progress = progress};
    return save_file(destination, &writing->save.snapshot.world, &writing->warning, error);
}

static bool ask(const Save *save, Message *reply)
{
    reply->text = strdup(save->path.text);
    if (!reply->text)
        return FAIL(&reply->problem, "out of memory");
    reply->outcome = OUTCOME_QUESTION;
    reply->question = save->question;
    return true;
}

bool on_save(Workspace *workspace, const Request *request, Message *reply)
{
    Writing writing;
    Save *save = &writing.save;
    if (!saving_prepare(workspace->document, request->save, request->text, save, &reply->problem))
        return false;
    if (save->question.kind != ASK_NOTHING)
        return ask(save, reply);
    bool saved =
        workspace->run_task(workspace->runner, TASK_SAVING, write_file, &writing, &reply->problem);
    if (saved) {
        recents_add(save->path.text);
        error_set(&reply->remark, "Saved as %s", path_abbreviated(save->path.text).text);
        reply->problem = writing.warning;
        /* If this fails, the work still counts as unsaved, which is the safe way to be wrong. */
        document_note_saved(workspace->document, &save->snapshot, save->path.text, &reply->problem);
    }
    world_release(&save->snapshot.world);
    return saved;
}

bool on_prepare_to_quit(Workspace *workspace, const Request *request, Message *reply)
{
    (void)request;
    return workspace->keep_work(workspace->runner, &reply->problem);
}

/* --- Copying. */

typedef struct {
    World chosen;
    bool is_for_post, drops_grid;
    EngineOptions engine_options;
    char *text;
} Copying;

/* What lies across a seam is first made whole. */
static bool drop_grid(Copying *copying, Error *error)
{
    World *world = &copying->chosen;
    if (grid_wraps(world->grid)) {
        World centred;
        if (!torus_centred(world, copying->engine_options, &centred, error))
            return false;
        pattern_destroy(world->pattern);
        world->pattern = pattern_share(centred.pattern);
        world_release(&centred);
    }
    world->grid = (Grid){0};
    return true;
}

static bool write_text(void *context, const Cancel *cancel, Progress *progress, Error *error)
{
    (void)cancel, (void)progress;
    Copying *copying = context;
    if (copying->drops_grid && !drop_grid(copying, error))
        return false;
    copying->text =
        (copying->is_for_post ? post_text : save_text)(&copying->chosen, CLIPBOARD_LIMIT, error);
    if (!copying->text)
        error_locate(error, "Cannot copy", 0);
    return copying->text != NULL;
}

bool on_copy(Workspace *workspace, const Request *request, Message *reply)
{
    Copying copying = {.is_for_post = request->kind == REQUEST_COPY_FOR_POST};
    if (!edit_capture_chosen(workspace->document, &copying.chosen, &reply->problem))
        return false;
    copying.drops_grid = copying.is_for_post && document_version(workspace->document).is_fitted;
    copying.engine_options = document_engine_options(workspace->document);
    bool is_copied =
        workspace->run_task(workspace->runner, TASK_COPYING, write_text, &copying, &reply->problem);
    world_release(&copying.chosen);
    reply->text = copying.text;
    return is_copied;
}

bool on_cut(Workspace *workspace, const Request *request, Message *reply)
{
    return on_copy(workspace, request, reply) &&
           edit_replace_chosen(workspace->document, NULL, (Point){0}, &reply->problem);
}

/* --- Running until it settles. */

typedef struct {
    World world;
    EngineOptions engine_options;
    Fate fate;
} Foreseeing;

static bool foresee(void *context, const Cancel *cancel, Progress *progress, Error *error)
{
    (void)progress;
    Foreseeing *foreseeing = context;
    Search search = {foreseeing->engine_options, IDENTIFY_MOST_GENERATIONS, cancel};
    return find_fate(&foreseeing->world, search, &foreseeing->fate, error);
}

bool on_settle(Workspace *workspace, const Request *request, Message *reply)
{
    (void)request;
    Foreseeing foreseeing = {.engine_options = document_engine_options(workspace->document)};
    const Fate *fate = &foreseeing.fate;
    bool is_foreseen = universe_capture(document_universe(workspace->document), &foreseeing.world,
                                        &reply->problem) &&
                       workspace->run_task(workspace->runner, TASK_SETTLING, foresee, &foreseeing,
                                           &reply->problem);
    Generation now = foreseeing.world.generation;
    world_release(&foreseeing.world);
    if (!is_foreseen)
        return false;
    bool ends = fate->kind == FATE_DIES || fate->kind == FATE_SETTLES;
    if (ends && fate->generation == 0)
        error_set(&reply->remark, "It has settled already");
    else
        error_set(&reply->remark, "%s %s",
                  ends                         ? "It"
                  : fate->kind == FATE_UNKNOWN ? "It is"
                                               : "It never settles:",
                  fate_description(fate, now).text);
    int count = fate->kind == FATE_UNKNOWN ? fate->generations_watched : fate->generation;
    return playback_go_forward(&workspace->playback, count, &reply->problem);
}

/* --- Recording. */

typedef struct {
    World world;
    EngineOptions engine_options;
    PictureOptions picture;
    Path path;
} Recording;

static bool record(void *context, const Cancel *cancel, Progress *progress, Error *error)
{
    Recording *recording = context;
    recording->path = new_picture_path("gif");
    /* Cells in mid-run take a few frames to have ages and a glow. */
    enum { LEAD_FRAMES = 12 };
    Footage footage = {.start = &recording->world,
                       .universe =
                           universe_create(&recording->world, recording->engine_options, error),
                       .lead_frames = recording->world.generation > 0 ? LEAD_FRAMES : 0,
                       .engine_options = recording->engine_options,
                       .cancel = cancel,
                       .progress = progress};
    bool recorded = footage.universe &&
                    render_picture(footage, &recording->picture, recording->path.text, error);
    universe_destroy(footage.universe);
    if (!recorded)
        error_locate(error, recording->path.text, 0);
    return recorded;
}

bool on_record(Workspace *workspace, const Request *request, Message *reply)
{
    Recording recording = {.engine_options = document_engine_options(workspace->document),
                           .picture = request->picture};
    Rect selection = document_selection(workspace->document);
    if (!rect_is_empty(selection)) {
        recording.picture.view = selection;
        recording.picture.size = (Size){0};
        recording.picture.zoom = 0;
    }
    if (!universe_capture(document_universe(workspace->document), &recording.world,
                          &reply->problem))
        return false;
    bool recorded =
        workspace->run_task(workspace->runner, TASK_RECORDING, record, &recording, &reply->problem);
    world_release(&recording.world);
    if (recorded)
        error_set(&reply->remark, "Saved as %s", path_abbreviated(recording.path.text).text);
    return recorded;
}
