/* The range of rules under which the same things happen. */
#pragma once

#include "rules/rule.h"

/* Gives the rule with the fewest conditions, and that with the most, which do as `rule` does with
 * each neighbourhood that was seen. They have Hensel's letters only if it has. False if it is not
 * written as births and survivals, or has B0. */
bool rule_span(const Rule *rule, const bool was_seen[NEIGHBOURHOODS], RuleText *least,
               RuleText *most);
