/* Whatever parses as a rule or a grid must be written in a way that parses to the same. */
#include "cells/grid.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static bool behave_alike(const Rule *a, const Rule *b)
{
    for (Neighbourhood cells = 0; rule_is_life_like(a) && cells < NEIGHBOURHOODS; cells++) {
        if (rule_gives_life(a, cells) != rule_gives_life(b, cells))
            return false;
    }
    return rule_equal(a, b) && rule_states(a) == rule_states(b);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    char *text = strndup((const char *)bytes, length);
    Error error;

    Grid grids[2];
    const Rule *rule = rule_parse(text, &error);
    const Rule *again = rule ? rule_parse(rule_text(rule), &error) : NULL;
    if (rule && !(again && behave_alike(rule, again)))
        abort();
    rule_release(rule);
    rule_release(again);

    if (grid_parse_suffix(text, &grids[0], &error) && grid_is_bounded(grids[0])) {
        RuleText written = rule_and_grid_text(rule_life(), grids[0]);
        if (!grid_parse_suffix(strchr(written.text, ':') + 1, &grids[1], &error) ||
            strcmp(written.text, rule_and_grid_text(rule_life(), grids[1]).text) != 0)
            abort();
    }
    free(text);
    return 0;
}
