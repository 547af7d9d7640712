/* Moves cells between a forest and patterns. What is shared in one stays shared in the other. */
#pragma once

#include "engines/hash/node_store.h"

/* As an engine's paint and copy. */
bool forest_paint(Forest *forest, const Pattern *pattern, bool alive, Error *error);
Pattern *forest_copy(const Forest *forest, size_t memory, Error *error);
