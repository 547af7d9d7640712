/* Moves cells between a store and patterns. What is shared in one stays shared in the other. */
#pragma once

#include "engines/hash/node_store.h"

/* As an engine's paint and copy. */
bool store_paint(NodeStore *store, const Pattern *pattern, bool alive, Error *error);
Pattern *store_copy(const NodeStore *store, size_t memory, Error *error);
