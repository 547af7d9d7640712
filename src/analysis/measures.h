/* Figures for something that repeats, as the Life Lexicon defines them. */
#pragma once

#include "analysis/cycle.h"

/* What is not known is NAN, or empty. */
typedef struct {
    double heat;       /* How many cells change in a generation, on average. */
    double volatility; /* The share of the cells that ever live which do not always. */
    RuleText min_rule, max_rule;
} Measures;

bool measure_cycle(const Cycle *cycle, const Rule *rule, Measures *measures, Error *error);
