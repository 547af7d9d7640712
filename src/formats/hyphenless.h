/* Other spellings of a rule, for where a hyphen would be misread. */
#pragma once

#include "cells/grid.h"

/* As rule_and_grid_text, but B3/S2-i34q is B3/S2acekn34q, S6-8 is S6,7,8, and :T30-2,20 is
 * :T30+28,20. A rule file's name keeps its hyphens, and so does a rule that would be too long. */
RuleText hyphenless_rule(const Rule *rule, Grid grid);
