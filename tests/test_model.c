/* Random edits, saves, opens and undos, among full disks, failed allocations and late frames,
 * against a model that knows nothing of how they are done.
 *
 * Each click is on a cell of its own, under a rule in which every cell survives. So a world is just
 * a set of clicks, and any file can be read as such a set. */
#include "platform/folders.h"
#include "platform/places.h"
#include "support/desk.h"
#include "support/failures.h"
#include "support/shell.h"

enum { FILES = 3, ACTIONS = 150, SEEDS = 25 };

typedef uint64_t Clicks;

typedef struct {
    Clicks clicks;
    DocumentId document;
    bool is_drawn; /* Not merely opened. */
} State;

typedef struct {
    Random random;
    int click_count;

    /* The undo list up to `present`, and then the redo list. */
    State states[2 * ACTIONS];
    int present, end;

    struct {
        bool exists;
        Clicks clicks;
        bool is_owned_by[2 * ACTIONS]; /* It is the file of that document, and unchanged since. */
    } files[FILES];

    Clicks given_up[ACTIONS]; /* What was in the files that the user has agreed to replace. */
    int given_up_count;
} Model;

static Model model;
static struct {
    int saves, questions, refusals, quits, quits_refused;
} seen;

static int roll(int sides)
{
    return random_between(&model.random, 0, sides - 1);
}

static Path file_name(int index)
{
    return path_absolute(path_of("file-%d.rle", index).text);
}

static Point cell_of_click(int click)
{
    return (Point){click % 8, click / 8};
}

static Clicks clicks_in(const Raster *raster)
{
    Clicks clicks = 0;
    for (int i = 0; i < 64; i++)
        clicks |= (Clicks)(raster_sample(raster, cell_of_click(i)) != 0) << i;
    return clicks;
}

static Clicks clicks_in_file(const char *path)
{
    Loaded loaded;
    MUST(load_file(path, &(LoadOptions){.memory = SIZE_MAX}, &loaded, &failure));
    Universe *universe = universe_create(&loaded.world, engine_options_default(), &failure);
    Raster raster = {0};
    MUST(universe_rasterise(universe, (View){{0, 0}, 0, 8, 8}, &raster, &failure));
    Clicks clicks = clicks_in(&raster);
    raster_release(&raster);
    universe_destroy(universe);
    world_release(&loaded.world);
    return clicks;
}

static State present(void)
{
    return model.states[model.present];
}

static bool shows(State state)
{
    const Frame *frame = &desk.app->frame;
    return frame->version.document == state.document && clicks_in(&frame->raster) == state.clicks;
}

static void record(State state)
{
    model.states[++model.present] = state;
    model.end = model.present + 1;
}

/* The session sees none of the events that follow until they have all been sent. */
static void hold_session(void)
{
    desk.is_session_stalled = true;
}

static void release_session(bool may_fail)
{
    countdown = may_fail && roll(4) == 0 ? roll(14) : -1;
    while (session_pump(desk.session))
        continue;
    countdown = -1;
    desk.is_session_stalled = desk.is_news_late = false;
    desk_settle();
    desk_request((Request){.kind = REQUEST_RESUME}); /* For a new frame, if the last one failed. */
}

/* An action either does what it should, or nothing. */
static void expect_change_to(State state)
{
    if (shows(present())) {
        seen.refusals++;
        return;
    }
    ck_assert(shows(state));
    record(state);
}

static void click(void)
{
    if (model.click_count == 64)
        return;
    Point cell = cell_of_click(model.click_count);
    hold_session();
    desk_request((Request){REQUEST_STROKE_BEGIN, .line = {cell, cell}});
    desk_request((Request){.kind = REQUEST_STROKE_END});
    release_session(true);
    expect_change_to(
        (State){present().clicks | (Clicks)1 << model.click_count++, present().document, true});
}

/* Opens that file, or else begins a blank world. */
static void ask_for_another_world(int file)
{
    if (file < FILES)
        desk_drop(file_name(file).text);
    else
        desk_key("Ctrl+N");
}

static void expect_another_world(int file)
{
    State state = {file < FILES ? model.files[file].clicks : 0, desk.app->frame.version.document,
                   false};
    bool is_opened = state.document != present().document;
    expect_change_to(state);
    if (is_opened && file < FILES)
        model.files[file].is_owned_by[state.document] = true;
}

static void change_world(void)
{
    int file = roll(FILES + 2);
    hold_session();
    ask_for_another_world(file);
    release_session(true);
    expect_another_world(file);
}

static void undo_or_redo(void)
{
    int wanted = model.present + (roll(3) ? -1 : 1);
    hold_session();
    desk_key(wanted < model.present ? "Ctrl+Z" : "Ctrl+Y");
    release_session(true);
    if (!shows(present())) {
        ck_assert(wanted >= 0 && wanted < model.end && shows(model.states[wanted]));
        model.present = wanted;
    }
}

/* Only `saver` may have written anything, and over another's file only if it `is_agreed`. */
static void check_files(State saver, bool is_agreed)
{
    for (int i = 0; i < FILES; i++) {
        Path path = file_name(i);
        bool is_its_file = strcmp(desk.app->frame.path.text, path.text) == 0 && shows(saver);
        if (!path_exists(path.text))
            continue;
        Clicks clicks = clicks_in_file(path.text);
        if (model.files[i].exists && clicks == model.files[i].clicks) {
            model.files[i].is_owned_by[saver.document] |= is_its_file && is_agreed;
            continue;
        }
        ck_assert_msg(!model.files[i].exists || is_agreed ||
                          model.files[i].is_owned_by[saver.document],
                      "a file was overwritten unasked");
        ck_assert_msg((clicks & ~saver.clicks) == 0, "another world was saved");
        if (is_agreed)
            model.given_up[model.given_up_count++] = model.files[i].clicks;
        memset(&model.files[i], 0, sizeof model.files[i]);
        model.files[i].exists = model.files[i].is_owned_by[saver.document] = true;
        model.files[i].clicks = clicks;
        seen.saves++;
    }
}

/* Gives whether it agreed to anything. */
static bool answer_questions(void)
{
    bool is_agreed = false;
    while (desk.app->modal) {
        const char *text = desk_text();
        hold_session();
        if (strstr(text, "Save as")) {
            desk_key("Ctrl+U");
            desk_enter(file_name(roll(FILES)).text);
        } else if (roll(3) == 0) {
            desk_key("Esc");
        } else {
            is_agreed |= strstr(text, "Replace it") != NULL;
            if (is_agreed || roll(2))
                desk_key("Down");
            desk_key("Enter");
            seen.questions++;
        }
        release_session(true);
    }
    return is_agreed;
}

static void save(void)
{
    hold_session();
    desk_key(roll(4) ? "Ctrl+S" : "Ctrl+Shift+S");
    release_session(true);
    check_files(present(), false);
    check_files(present(), answer_questions());
}

/* The user cannot yet see the world that they have asked for. */
static void save_on_a_late_frame(void)
{
    State seen_by_user = present();
    int file = roll(FILES + 2);
    desk.is_news_late = true;
    desk.is_session_stalled = roll(2);
    ask_for_another_world(file);
    desk_key("Ctrl+S");
    release_session(false);
    check_files(seen_by_user, false);
    expect_another_world(file);
    if (desk.app->modal)
        desk_key("Esc");
}

static void find_in_file(void *wanted, const char *path)
{
    if (strstr(path, ".mc") && (*(Clicks *)wanted & ~clicks_in_file(path)) == 0)
        *(Clicks *)wanted = 0;
}

static bool can_be_reached(Clicks wanted)
{
    for (int i = 0; i < FILES; i++)
        wanted = wanted & ~model.files[i].clicks ? wanted : 0;
    for (int i = 0; i < model.given_up_count; i++)
        wanted = wanted & ~model.given_up[i] ? wanted : 0;
    folder_visit(place_path(PLACE_STATE, "recovery").text, find_in_file, &wanted);
    return wanted == 0;
}

/* If it lets the user quit, each document must be somewhere as they last had it. */
static void try_quitting(void)
{
    desk.has_quit = false;
    hold_session();
    desk_key("Ctrl+Q");
    release_session(true);
    if (!desk.has_quit) {
        assert_contains(desk_text(), "would be lost");
        desk_key("Esc");
        seen.quits_refused++;
        return;
    }
    for (int i = 0; i <= model.present; i++) {
        const State *state = &model.states[i];
        bool is_last = i == model.present || state[1].document != state->document;
        ck_assert_msg(!is_last || !state->is_drawn || can_be_reached(state->clicks),
                      "a drawing is lost");
    }
    seen.quits++;
}

static void pass_time(void)
{
    if (roll(2))
        desk_key("N");
    desk_wait(0.4 * roll(4), 0.4);
}

static void fill_or_clear_disk(void)
{
    disk_is_full = roll(3) == 0;
}

START_TEST(no_file_is_overwritten_unasked_and_no_drawing_is_lost)
{
    void (*const actions[])(void) = {click,        click,
                                     click,        click,
                                     change_world, undo_or_redo,
                                     undo_or_redo, save,
                                     save,         save_on_a_late_frame,
                                     try_quitting, pass_time,
                                     pass_time,    fill_or_clear_disk};
    for (int seed = 1; seed <= SEEDS; seed++) {
        shell("rm -rf file-*.rle ~/.local");
        model = (Model){.random = {(uint64_t)seed}, .end = 1};
        desk_open_on("B/S012345678:P20,20", "");
        for (int i = 0; i < ACTIONS; i++) {
            actions[roll(COUNT(actions))]();
            ck_assert(shows(present()));
        }
        disk_is_full = false;
        for (desk.has_quit = false; !desk.has_quit;)
            try_quitting();
        check_files((State){0}, false);
        desk_close();
    }
    ck_assert_msg(MIN(MIN(seen.saves, seen.questions),
                      MIN(seen.refusals, MIN(seen.quits, seen.quits_refused))) >= 20,
                  "too little happened: %d %d %d %d %d", seen.saves, seen.questions, seen.refusals,
                  seen.quits, seen.quits_refused);
}
END_TEST

int main(void)
{
    return RUN_SUITE("model", no_file_is_overwritten_unasked_and_no_drawing_is_lost);
}
