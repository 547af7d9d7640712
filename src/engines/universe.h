/* A world in motion: cells held by an engine, with their rule, grid and generation.
 *
 * One thread at a time may use a universe. An operation that fails leaves it as it was, except that
 * a failed advance keeps the generations it completed. */
#pragma once

#include "cells/world.h"
#include "engines/engine.h"

typedef struct Universe Universe;

/* How to run. None of it changes a result. */
typedef struct {
    const Engine *engine; /* NULL lets the universe choose, and choose again as the cells change. */
    const Kernel *kernel;
    int threads;
    size_t memory;
} EngineOptions;

/* The best kernel, every core, and half of the memory that this process may use. */
EngineOptions engine_options_default(void);

typedef struct {
    Rule rule;
    Grid grid;
    Generation generation;
    const char *engine, *kernel;
} UniverseInfo;

/* Copies what it needs of `world`. */
Universe *universe_create(const World *world, EngineOptions engine_options, Error *error);
void universe_destroy(Universe *universe);

const UniverseInfo *universe_info(const Universe *universe);
const char *universe_notes(const Universe *universe);
Extent universe_extent(Universe *universe);
bool universe_cell(const Universe *universe, Point cell, int *state, Error *error);
bool universe_rasterise(const Universe *universe, View view, Raster *raster, Error *error);

/* Fills in a new world, which the caller must release. */
bool universe_capture(Universe *universe, World *world, Error *error);

/* Stops early, at a whole generation, if the watch wants. The watch may be NULL. While it is being
 * asked it may read the facts, take a census, rasterise and capture. */
bool universe_advance(Universe *universe, Generation count, const Watch *watch, Error *error);

/* Gives the pattern's cells their states in it, or else kills them. Cells off the grid are ignored.
 */
bool universe_paint(Universe *universe, const Pattern *pattern, bool alive, Error *error);
bool universe_paint_line(Universe *universe, Line line, bool alive, Error *error);

/* Rasterises all of the cells, at the finest scale at which they take at most so many samples each
 * way. */
bool universe_portray(Universe *universe, int most_samples, Raster *raster, Error *error);
