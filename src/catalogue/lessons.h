/* The lessons of Learn, from assets/lessons.txt, which says what each part means. */
#pragma once

#include "base/text.h"
#include "cells/world.h"

typedef struct {
    Point cell;
    Phrase text;
} PlacedText;

/* What a lesson does not have is empty. */
typedef struct {
    Phrase title, task, result;
    Rect stage, frame;
    PlacedText cells, guide, shape;
    PlacedText labels[4];
    int label_count;
    bool explains, frame_is_goal;
    double speed, generations;
} Lesson;

typedef struct {
    Lesson items[12];
    int count;
} Lessons;

bool lessons_load(Lessons *lessons, Error *error);

/* Reads a lesson's cells, guide or shape into a new world, which the caller must release. */
bool lesson_load_cells(const PlacedText *cells, World *world, Error *error);
