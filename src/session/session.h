/* Runs a game on a thread of its own, so that a front end never waits for it.
 *
 * Requests go in through a queue that keeps all of them, in order. The view goes in through a slot
 * in which the latest wins. Frames come out through a slot that is refilled only once it has been
 * emptied, so a front end that takes none costs the simulation nothing. */
#pragma once

#include "session/game.h"

typedef struct Session Session;

/* Called on the simulation's thread when a frame is ready. */
typedef void SessionWaker(void *context);

/* Takes over `game`, even on failure. */
Session *session_create(Game *game, Error *error);
void session_destroy(Session *session);

bool session_start_thread(Session *session, SessionWaker *wake, void *context, Error *error);

/* Without a thread: does what the thread would do in one turn. False if there was nothing. */
bool session_pump(Session *session);

/* Copies what it needs of the request. Gives its serial, or 0 on failure. */
Serial session_send(Session *session, Request request, Error *error);

void session_set_view(Session *session, View view);

/* If there is a new frame, swaps it for the caller's old one, which may be a zeroed one. */
bool session_take_frame(Session *session, Frame *frame);
