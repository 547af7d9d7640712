/* A universe being played with: what each request does to it, and how time passes in it. It knows
 * nothing of threads. */
#pragma once

#include "base/watch.h"
#include "session/messages.h"
#include "session/pacer.h"

typedef struct Game Game;

typedef struct {
    EngineOptions engine_options;
    const char *name;
    const char *path; /* Of the file that it came from, or NULL. */
    bool is_lossy;
    bool running;
    Speed speed;

    double density; /* Of later soups. */
    uint64_t seed;  /* Of the first; the later ones follow from it. */

    Seconds (*clock)(void);
} GameSetup;

/* The memory that a game may keep its past in, besides what its universe has. */
size_t game_history_budget(EngineOptions engine_options);

/* Takes over `universe`, even on failure. */
Game *game_create(Universe *universe, const GameSetup *setup, Error *error);

/* Unsaved work is left in a recovery file. */
void game_destroy(Game *game);

/* A request that fails leaves the world as it was, and a notice in the next frame. Here and below,
 * the watch may fill a frame. */
void game_apply(Game *game, const Request *request, const Watch *watch);

/* While it is requested, a long request stops. */
void game_set_cancel(Game *game, const Cancel *cancel);

/* Does the next step, if one is due. Gives when to call again; INFINITY if only a request
 * can make more. */
Seconds game_work(Game *game, const Watch *watch);

Seconds game_time(const Game *game);

/* Whether anything has changed since the last frame. */
bool game_has_changed(const Game *game);

/* Refills a frame, which may be a zeroed one, except for `applied`. */
void game_fill_frame(Game *game, View view, Frame *frame);

void frame_release(Frame *frame);
