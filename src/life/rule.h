/* Which counts of live neighbours give birth to a cell, and which let it survive. */
#pragma once

#include "base/error.h"

/* Bit n stands for n live neighbours. */
typedef struct {
    uint16_t birth, survival;
} Rule;

#define RULE_LIFE ((Rule){.birth = 1 << 3, .survival = 1 << 2 | 1 << 3})

typedef struct {
    char text[64];
} RuleText;

/* Reads B36/S23, S23/B36, 23/36 or a name such as HighLife, in either case. */
bool rule_parse(const char *text, Rule *rule, Error *error);

/* The canonical form: B36/S23. */
RuleText rule_text(Rule rule);

bool rule_is_life(Rule rule);

/* The names that rule_parse() knows; NULL after the last. */
const char *rule_name(int index);
