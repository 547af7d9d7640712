/* Random patterns. */
#pragma once

#include "cells/pattern.h"

#define SOUP_DEFAULT_DENSITY 0.5

/* The same size, density and seed give the same cells on every machine and in every release. */
typedef struct {
    Rect area;
    double density; /* From 0 to 1, kept to one part in 65,536. */
    uint64_t seed;
} Soup;

Pattern *soup_create(Soup soup, size_t memory, Error *error);
