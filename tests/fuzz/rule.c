/* Whatever parses as a rule or a grid must be written in a way that parses to the same. */
#include "cells/grid.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    char *text = strndup((const char *)bytes, length);
    Error error;
    Rule rules[2];
    Grid grids[2];
    if (rule_parse(text, &rules[0], &error) &&
        (!rule_parse(rule_text(rules[0]).text, &rules[1], &error) ||
         memcmp(&rules[0], &rules[1], sizeof(Rule)) != 0))
        abort();

    if (grid_parse_suffix(text, &grids[0], &error) && grid_is_bounded(grids[0])) {
        RuleText written = rule_and_grid_text(rule_life(), grids[0]);
        if (!grid_parse_suffix(strchr(written.text, ':') + 1, &grids[1], &error) ||
            strcmp(written.text, rule_and_grid_text(rule_life(), grids[1]).text) != 0)
            abort();
    }
    free(text);
    return 0;
}
