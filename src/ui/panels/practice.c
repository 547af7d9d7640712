#include "ui/panels/practice.h"

#include "cells/reshape.h"

enum { TURNS = 8 };

static Universe *universe_of(const PlacedText *cells, Error *error)
{
    World world;
    if (!lesson_load_cells(cells, &world, error))
        return NULL;
    EngineOptions options = {.kernel = kernel_best(), .threads = 1, .memory = 64 * MEGABYTE};
    Universe *universe = universe_create(&world, options, error);
    world_release(&world);
    return universe;
}

static View view_of(Rect cells)
{
    return (View){
        .origin = {cells.x, cells.y}, .width = (int)cells.width, .height = (int)cells.height};
}

static bool show(Practice *practice, Generation passed, Seconds now, Error *error)
{
    const Lesson *lesson = practice->lesson;
    return universe_rasterise(practice->universe, view_of(lesson->stage), &practice->stage,
                              error) &&
           universe_rasterise(practice->universe, view_of(rect_grown(lesson->stage, 1)),
                              &practice->surroundings, error) &&
           cell_colours_take(&practice->cell_colours, &practice->stage, passed,
                             (Viewing){.now = now, .rate = lesson->speed}, error);
}

bool practice_start(Practice *practice, const Lesson *lesson, const Theme *theme, bool is_calm,
                    Error *error)
{
    practice_release(practice);
    practice->lesson = lesson;
    cell_colours_set_look(&practice->cell_colours, theme, rule_life(), is_calm);
    Universe *guide = universe_of(&lesson->guide, error);
    bool has_guide =
        guide && universe_rasterise(guide, view_of(lesson->stage), &practice->guide, error);
    universe_destroy(guide);
    practice->universe = has_guide ? universe_of(&lesson->cells, error) : NULL;
    return practice->universe && lesson_load_cells(&lesson->shape, &practice->shape, error) &&
           show(practice, 0, 0, error);
}

void practice_release(Practice *practice)
{
    universe_destroy(practice->universe);
    world_release(&practice->shape);
    raster_release(&practice->stage);
    raster_release(&practice->guide);
    raster_release(&practice->surroundings);
    cell_colours_release(&practice->cell_colours);
    *practice = (Practice){0};
}

bool practice_paint(Practice *practice, Line line, bool alive, Error *error)
{
    const Lesson *lesson = practice->lesson;
    Rect bounds = line_bounds(line);
    if (!rect_covers(lesson->stage, bounds) ||
        (lesson->frame_is_goal && !rect_is_empty(rect_intersection(lesson->frame, bounds))))
        return true;
    practice->is_running = false;
    practice->edited_at = universe_info(practice->universe)->generation;
    return universe_paint_line(practice->universe, line, alive, error) &&
           show(practice, 0, practice->cell_colours.updated_at, error);
}

static bool has_cell_in(const Raster *raster, Rect area)
{
    for (Position i = 0; i < area.width * area.height; i++) {
        if (raster_sample(raster, (Point){area.x + i % area.width, area.y + i / area.width}))
            return true;
    }
    return false;
}

static bool match_shape(Practice *practice, bool *is_match, Error *error)
{
    World world;
    if (!universe_capture(practice->universe, &world, error))
        return false;
    bool worked = true;
    *is_match = false;
    for (int turn = 0; turn < TURNS && worked && !*is_match; turn++) {
        Reshaping reshaping = {.kept = RECT_OF_ALL_POSITIONS, .turn = (Turn)turn};
        Pattern *turned = pattern_reshaped(practice->shape.pattern, reshaping, error);
        worked = turned && patterns_are_alike(turned, world.pattern, is_match, error);
        pattern_destroy(turned);
    }
    world_release(&world);
    return worked;
}

static bool check_progress(Practice *practice, Error *error)
{
    const Lesson *lesson = practice->lesson;
    Generation passed = universe_info(practice->universe)->generation - practice->edited_at;
    if (practice->is_done || (double)passed < lesson->generations ||
        (lesson->frame_is_goal && !has_cell_in(&practice->stage, lesson->frame)))
        return true;
    if (*lesson->shape.text.text)
        return match_shape(practice, &practice->is_done, error);
    practice->is_done = true;
    return true;
}

bool practice_step(Practice *practice, Seconds now, Error *error)
{
    /* A late frame is made up for, but a pause is not. */
    Seconds interval = 1 / practice->lesson->speed;
    bool is_on_time = now >= practice->next_step_at && now < practice->next_step_at + interval;
    practice->next_step_at = (is_on_time ? practice->next_step_at : now) + interval;
    return universe_advance(practice->universe, 1, NULL, error) && show(practice, 1, now, error) &&
           check_progress(practice, error);
}

bool practice_update(Practice *practice, Seconds now, Error *error)
{
    cell_colours_update(&practice->cell_colours,
                        (Viewing){.now = now, .rate = practice->lesson->speed});
    bool is_due = practice->is_running && now >= practice->next_step_at;
    return !is_due || practice_step(practice, now, error);
}
