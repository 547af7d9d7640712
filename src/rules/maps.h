/* Rules that give the outcome of each neighbourhood in turn: Golly's MAP, and Wolfram's numbers. */
#pragma once

#include "rules/conditions.h"

bool map_begins(const char *text);

/* Reads one at `*cursor`, and moves past it. */
bool map_scan(const char **cursor, Conditions *conditions, Error *error);
