/* A picture of part of a universe, one byte a sample. */
#pragma once

#include "base/error.h"
#include "life/geometry.h"

/* A sample is a square 2^scale cells across. Samples are numbered from the world's origin, not
 * from the view's, so that nothing shimmers as a view moves. */
typedef struct {
    Point origin; /* In samples. */
    int scale;
    int width, height;
} View;

/* At scale 0 a sample is its cell's state. Further out it is a density from 0 to 255, and is 0 only
 * if every cell is dead. A zeroed Raster is valid and empty. */
typedef struct {
    View view;
    uint8_t *samples;
    size_t capacity;
} Raster;

bool view_equal(View a, View b);
Rect view_samples(View view);
Rect view_cells(View view);

/* The samples that any of the cells are in. */
Rect rect_in_samples(Rect cells, int scale);

/* Gives the raster another view, with every sample 0. On failure it is as it was. */
bool raster_reset(Raster *raster, View view, Error *error);
void raster_release(Raster *raster);

/* Where a sample, which must be in view, is kept. */
uint8_t *raster_at(const Raster *raster, Point sample);

/* The sample over `cell`; 0 outside the view. */
uint8_t raster_sample(const Raster *raster, Point cell);

/* Where a raster gets its cells. `read` fills `count` words with the cells from `start` rightwards,
 * lowest bit first. All live cells are within `bounds`, and only its rows are read. */
typedef struct {
    void (*read)(const void *context, Point start, uint64_t *words, int count);
    const void *context;
    Rect bounds;
} CellSource;

/* Fills a raster that has just been reset. */
bool raster_fill(Raster *raster, const CellSource *source, Error *error);
