/* The state of a game, shared by the files that carry out its requests and by no others. */
#pragma once

#include "base/random.h"
#include "document/recovery.h"
#include "session/game.h"

/* A Document, kept small: a long sitting has thousands. */
typedef struct {
    char *name, *path;
    bool is_lossy;
    uint64_t stamp, saved_edition;
} Record;

struct Game {
    GameSetup setup;
    Universe *universe;
    History *history;
    Random seeds;
    Grid last_finite_grid;
    const Cancel *cancel;
    const Watch *watch; /* Of the request being carried out. */

    bool running, is_suspended;
    Pacer pacer;
    Journey journey;
    bool is_replaying; /* The journey is to a generation that has been seen before. */
    Chore chore;

    Rect selection;
    Pattern *ghost;
    Rect lifted; /* Where the ghost will put the selection, if it was lifted from there. */
    bool in_stroke, stroke_is_alive, stroke_has_marked;
    Seconds held_since;

    Record *records;
    size_t record_count, record_capacity;
    Recovery recovery;
    Chapter recovered; /* What is in the recovery file. */
    Generation recovered_generation;
    bool recovered_a_start;
    Seconds recovery_is_due;
    bool has_warned_of_recovery;

    bool has_changed;
    Generation shown;
    News news;
};

static inline const UniverseInfo *info_of(const Game *game)
{
    return universe_info(game->universe);
}

static inline Chapter chapter_of(const Game *game)
{
    return history_chapter(game->history, info_of(game)->generation);
}

static inline Bookmark bookmark_of(const Game *game)
{
    return (Bookmark){info_of(game)->generation, game->selection};
}

/* One that fails leaves the world as it was. */
typedef bool Handler(Game *game, const Request *request, Error *error);

/* --- game.c */

void game_tell(Game *game, const char *message, bool is_failure);

/* Puts a universe made from `world` in the place of the present one, without a word to the history.
 */
bool game_load_world(Game *game, const World *world, Error *error);

/* --- travel.c: moving through time. */

Handler on_toggle_running, on_set_speed, on_step, on_stride, on_back, on_go_to, on_restart,
    on_cancel, on_suspend, on_undo, on_redo;

void travel_set_running(Game *game, bool running);

/* Does the next step, if one is due. Gives when to call again. */
Seconds travel_work(Game *game, const Watch *watch);

/* --- editing.c: changing cells. */

Handler on_select, on_clear, on_soup, on_copy, on_cut, on_turn, on_identify, on_paste, on_stamp,
    on_lift, on_place, on_dismiss, on_stroke_begin, on_stroke_line, on_stroke_end;

/* Ends a stroke or a move, which cannot go on in another world or at another time. */
void editing_let_go(Game *game);

/* --- edges.c: changing the rule and the grid. */

Handler on_set_rule, on_set_grid, on_next_edge;

/* --- filing.c: documents, their files and their recovery. */

Handler on_new, on_open, on_reopen, on_save;

/* `path` may be NULL. */
bool filing_add_record(Game *game, const char *name, const char *path, bool is_lossy, Error *error);
Document filing_document(const Game *game);
void filing_release(Game *game);

/* Reads a file or a classic, as a chore. `grid` replaces its own, unless it is NULL. */
bool filing_read(Game *game, const char *name, const Grid *grid, Loaded *loaded, Error *error);

/* Makes `world` the present, and the start of a new document. */
bool filing_begin(Game *game, const World *world, const char *name, Error *error);

/* Brings the recovery file up to date: now, or when that is due, giving when to call again. */
void filing_flush(Game *game);
Seconds filing_tend(Game *game);
