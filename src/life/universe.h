/* A world in motion: cells held by an engine, with their rule, grid and generation.
 *
 * One thread at a time may use a universe. An operation that fails leaves it as it was, except that
 * a failed advance keeps the generations it completed.
 *
 * A world without bounds runs on a "room": a dead-edged plane with a wide margin around the
 * starting cells. */
#pragma once

#include "life/engine.h"
#include "life/world.h"

typedef struct Universe Universe;

/* How to run. None of it changes a result. */
typedef struct {
    const Engine *engine; /* NULL lets the universe choose. */
    const Kernel *kernel;
    int threads;
    size_t memory;
} Tuning;

/* The best kernel, every core, and half of the memory that this process may use. */
Tuning tuning_default(void);

typedef struct {
    Rule rule;
    Grid grid;
    Rect area; /* The cells that exist: the grid's, or the room's. */
    Generation generation;
    const char *engine, *kernel;
    /* Cells have touched the room's edge, so they may differ from those of an infinite plane. */
    bool cramped;
} Facts;

/* Copies what it needs of `world`. */
Universe *universe_create(const World *world, Tuning tuning, Error *error);
void universe_destroy(Universe *universe);

const Facts *universe_facts(const Universe *universe);
Census universe_census(Universe *universe);
bool universe_cell(const Universe *universe, Point cell, bool *alive, Error *error);
bool universe_rasterise(const Universe *universe, View view, Raster *raster, Error *error);

/* Fills in a new world, which the caller must release. */
bool universe_capture(Universe *universe, World *world, Error *error);

/* Stops early, at a whole generation, once `*cancel` is set; `cancel` may be NULL. */
bool universe_advance(Universe *universe, Generation count, const atomic_bool *cancel,
                      Error *error);

/* One short piece of the same work, for a caller with other things to do. `target` must be a later
 * generation. */
bool universe_advance_towards(Universe *universe, Generation target, const atomic_bool *cancel,
                              Error *error);

/* Makes the pattern's cells alive or dead, and ignores those outside the area. */
bool universe_paint(Universe *universe, const Pattern *pattern, bool alive, Error *error);
bool universe_paint_line(Universe *universe, Line line, bool alive, Error *error);

/* Makes the area a torus or a plane. A bounded grid is always centred on the origin, so a room's
 * cells move with its area. */
bool universe_set_edges(Universe *universe, Topology topology, Error *error);
