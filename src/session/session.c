#include "session/session.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

typedef struct Queued {
    struct Queued *next;
    Request request;
    char text[];
} Queued;

struct Session {
    pthread_t thread;
    bool has_thread;
    SessionWaker *wake;
    void *wake_context;

    /* The simulation's alone. */
    Game *game;
    Serial applied;
    Seconds work_is_due;

    /* Shared, under the lock. */
    pthread_mutex_t lock;
    pthread_cond_t changed;
    Queued *first, **end;
    Serial sent;
    View view;
    bool view_is_new;
    Frame frame; /* The simulation's while it is not ready. */
    bool frame_is_ready;
    bool closing;

    /* Any request interrupts a step, which loses nothing by it. Only these end a request. */
    atomic_bool is_interrupted;
    atomic_int cancellations; /* In the queue. Closing counts as one. */
    Cancel cancel;
};

Session *session_create(Game *game, Error *error)
{
    Session *session = allocate(sizeof *session, error);
    if (!session) {
        game_destroy(game);
        return NULL;
    }
    session->game = game;
    session->end = &session->first;
    pthread_mutex_init(&session->lock, NULL);
    machine_init_condition(&session->changed);
    return session;
}

static Queued *take_request(Session *session)
{
    pthread_mutex_lock(&session->lock);
    Queued *queued = session->first;
    if (queued) {
        session->first = queued->next;
        session->cancellations -= queued->request.kind == REQUEST_CANCEL;
        session->cancel.is_requested = session->cancellations > 0;
    }
    if (!session->first)
        session->end = &session->first;
    session->is_interrupted = session->first || session->closing;
    pthread_mutex_unlock(&session->lock);
    return queued;
}

static void unlock_and_announce(Session *session)
{
    pthread_cond_signal(&session->changed);
    pthread_mutex_unlock(&session->lock);
}

static bool outlasts_closing(RequestKind kind)
{
    return kind != REQUEST_STRIDE && kind != REQUEST_GO_TO && kind != REQUEST_COPY;
}

static bool is_closing(void *context)
{
    (void)context;
    return true;
}

void session_destroy(Session *session)
{
    if (!session)
        return;
    pthread_mutex_lock(&session->lock);
    session->closing = true;
    session->cancellations++;
    session->cancel.is_requested = session->cancellations > 0;
    session->is_interrupted = true;
    unlock_and_announce(session);
    if (session->has_thread)
        pthread_join(session->thread, NULL);

    /* An edit or a save that was sent just before quitting must not be lost. */
    while (session->first) {
        Queued *queued = take_request(session);
        if (outlasts_closing(queued->request.kind))
            game_apply(session->game, &queued->request, &(Watch){is_closing, NULL});
        free(queued);
    }
    frame_release(&session->frame);
    game_destroy(session->game);
    pthread_cond_destroy(&session->changed);
    pthread_mutex_destroy(&session->lock);
    free(session);
}

/* Under the lock. */
static bool frame_is_wanted(const Session *session)
{
    return !session->frame_is_ready && (session->view_is_new || game_has_changed(session->game));
}

static bool publish(Session *session)
{
    pthread_mutex_lock(&session->lock);
    bool wanted = frame_is_wanted(session);
    View view = session->view;
    session->view_is_new &= !wanted;
    pthread_mutex_unlock(&session->lock);
    if (!wanted)
        return false;

    game_fill_frame(session->game, view, &session->frame);
    session->frame.applied = session->applied;
    pthread_mutex_lock(&session->lock);
    session->frame_is_ready = true;
    pthread_mutex_unlock(&session->lock);
    if (session->wake)
        session->wake(session->wake_context);
    return true;
}

/* Long work calls one of these often, so frames follow the view even in the middle of a leap. */
static bool watch_step(void *context)
{
    Session *session = context;
    if (!session->is_interrupted)
        publish(session);
    return session->is_interrupted;
}

static bool watch_request(void *context)
{
    Session *session = context;
    publish(session);
    return session->cancellations > 0;
}

bool session_pump(Session *session)
{
    Queued *queued = take_request(session);
    bool had_request = queued != NULL;
    if (had_request) {
        game_set_cancel(session->game, &session->cancel);
        game_apply(session->game, &queued->request, &(Watch){watch_request, session});
        session->applied++;
        if (queued->request.kind == REQUEST_SET_RULE)
            rule_release(queued->request.rule);
        free(queued);
    }
    if (session->is_interrupted)
        return true;
    bool published = publish(session);
    session->work_is_due = game_work(session->game, &(Watch){watch_step, session});
    return had_request || published || session->work_is_due <= game_time(session->game);
}

/* False once the session is closing. */
static bool wait_for_work(Session *session)
{
    pthread_mutex_lock(&session->lock);
    while (!session->is_interrupted && !frame_is_wanted(session) &&
           machine_time() < session->work_is_due)
        machine_wait_until(&session->changed, &session->lock, session->work_is_due);
    bool open = !session->closing;
    pthread_mutex_unlock(&session->lock);
    return open;
}

static void *simulate(void *argument)
{
    while (wait_for_work(argument))
        session_pump(argument);
    return NULL;
}

bool session_start_thread(Session *session, SessionWaker *wake, void *context, Error *error)
{
    session->wake = wake;
    session->wake_context = context;
    int failure = pthread_create(&session->thread, NULL, simulate, session);
    session->has_thread = failure == 0;
    return session->has_thread || FAIL(error, "cannot start a thread: %s", strerror(failure));
}

Serial session_send(Session *session, Request request, Error *error)
{
    size_t text_bytes = request.text ? strlen(request.text) + 1 : 0;
    Queued *queued = allocate(sizeof *queued + text_bytes, error);
    if (!queued)
        return 0;
    queued->request = request;
    if (request.kind == REQUEST_SET_RULE)
        rule_share(request.rule);
    if (text_bytes > 0)
        queued->request.text = memcpy(queued->text, request.text, text_bytes);

    pthread_mutex_lock(&session->lock);
    *session->end = queued;
    session->end = &queued->next;
    session->is_interrupted = true;
    session->cancellations += request.kind == REQUEST_CANCEL;
    session->cancel.is_requested = session->cancellations > 0;
    Serial serial = ++session->sent;
    unlock_and_announce(session);
    return serial;
}

void session_set_view(Session *session, View view)
{
    pthread_mutex_lock(&session->lock);
    session->view_is_new |= !view_equal(view, session->view);
    session->view = view;
    unlock_and_announce(session);
}

bool session_take_frame(Session *session, Frame *frame)
{
    pthread_mutex_lock(&session->lock);
    bool ready = session->frame_is_ready;
    if (ready) {
        Frame old = *frame;
        *frame = session->frame;
        session->frame = old;
        session->frame_is_ready = false;
    }
    unlock_and_announce(session);
    return ready;
}
