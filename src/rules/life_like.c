/* Rules of two states on the nearest neighbours: totalistic, isotropic, hexagonal and von Neumann.
 */
#include "rules/family.h"

#include <stdio.h>

static ParseOutcome parse(const char *text, Rule *rule, Error *error)
{
    Wide states;
    if (!conditions_parse(text, &rule->conditions, &states, error))
        return PARSE_OTHER_FAMILY;
    if (states != 2) {
        error_set(error, "it has more than two states");
        return PARSE_OTHER_FAMILY;
    }
    rule->states = 2;
    return PARSE_DONE;
}

static RuleText print(const Rule *rule)
{
    const Conditions *conditions = &rule->conditions;
    RuleText name;
    snprintf(name.text, sizeof name.text, "B%s/S%s%s", conditions_counts(conditions, BIRTH).text,
             conditions_counts(conditions, SURVIVAL).text, lattice_suffix(conditions->lattice));
    return name;
}

static void compile(Rule *rule)
{
    circuit_compile(&rule->circuit, &rule->conditions, 2);
}

static int convert_state(const Rule *rule, const Rule *from, int state)
{
    (void)rule, (void)from;
    return state == 1;
}

const RuleFamily life_like_family = {
    .parse = parse,
    .print = print,
    .compile = compile,
    .convert_state = convert_state,
};
