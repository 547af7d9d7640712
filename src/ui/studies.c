#include "ui/studies.h"

#include "ui/app.h"

#include <stdlib.h>

Study *study_begin(App *app, const StudyType *type, World world)
{
    Error error;
    Study *study = allocate(type->size, &error);
    if (!study) {
        app_complain(app, error.message);
        world_release(&world);
        return NULL;
    }
    study->type = type;
    study->world = world;
    study->state = STUDY_IS_DUE;
    Study **end = &app->studies.first;
    while (*end)
        end = &(*end)->next;
    return *end = study;
}

Study *study_request(App *app, const StudyType *type, Request capture)
{
    Serial serial = app_send(app, capture);
    Study *study = serial ? study_begin(app, type, (World){0}) : NULL;
    if (study) {
        study->state = STUDY_AWAITS_WORLD;
        study->serial = serial;
    }
    return study;
}

void study_give_up(Study *study)
{
    if (study)
        study->cancel.is_requested = true;
}

void studies_take_world(Studies *studies, Message *reply)
{
    for (Study *study = studies->first; study; study = study->next) {
        if (study->serial != reply->serial)
            continue;
        study->state = reply->outcome == OUTCOME_DONE ? STUDY_IS_DUE : STUDY_HAS_FAILED;
        study->error = reply->problem;
        study->world = reply->world;
        reply->world = (World){0};
    }
}

static void do_work(void *context)
{
    Studies *studies = context;
    Study *study = studies->current;
    studies->has_worked = study->type->work(study, &studies->finder, &study->error);
}

static void free_given_up(Studies *studies)
{
    for (Study **link = &studies->first; *link;) {
        Study *study = *link;
        if (!is_cancelled(&study->cancel) || study == studies->current) {
            link = &study->next;
            continue;
        }
        *link = study->next;
        if (study->type->release)
            study->type->release(study);
        world_release(&study->world);
        free(study);
    }
}

static Study *first_due(const Studies *studies)
{
    Study *study = studies->first;
    while (study && study->state != STUDY_IS_DUE)
        study = study->next;
    return study;
}

void studies_update(Studies *studies)
{
    if (studies->current && !background_task_is_running(&studies->task)) {
        studies->current->state = studies->has_worked ? STUDY_IS_DONE : STUDY_HAS_FAILED;
        studies->current = NULL;
    }
    free_given_up(studies);
    if (studies->current || !first_due(studies))
        return;
    studies->current = first_due(studies);
    background_task_start(&studies->task, do_work, studies);
}

bool studies_are_due(const Studies *studies)
{
    return first_due(studies) != NULL;
}

void studies_release(Studies *studies)
{
    background_task_wait(&studies->task);
    studies->current = NULL;
    free_given_up(studies);
    object_finder_destroy(studies->finder);
}
