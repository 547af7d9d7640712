/* Generations rules. A live cell that does not survive passes through the states from 2 upwards
 * before it is dead. Meanwhile it counts as dead to its neighbours, but cannot be born. */
#include "rules/family.h"

#include <stdio.h>

static ParseOutcome parse(const char *text, Rule *rule, Error *error)
{
    Wide states;
    if (!conditions_parse(text, &rule->conditions, &states, error))
        return PARSE_OTHER_FAMILY;
    if (states < 3 || states > MAX_STATES) {
        error_set(error, "it must have from 2 to %d states", MAX_STATES);
        return PARSE_FAILED;
    }
    if (conditions_are_met(&rule->conditions, 0)) {
        error_set(error, "a Generations rule cannot have B0");
        return PARSE_FAILED;
    }
    rule->states = (int)states;
    return PARSE_DONE;
}

static RuleText print(const Rule *rule)
{
    const Conditions *conditions = &rule->conditions;
    RuleText name;
    snprintf(name.text, sizeof name.text, "%s/%s/%d%s",
             conditions_counts(conditions, SURVIVAL).text,
             conditions_counts(conditions, BIRTH).text, rule->states,
             lattice_suffix(conditions->lattice));
    return name;
}

static void compile(Rule *rule)
{
    circuit_compile(&rule->circuit, &rule->conditions, rule->states);
}

/* A dying cell's state has the same meaning only if dying takes just as long. */
static int convert_state(const Rule *rule, const Rule *from, int state)
{
    bool dies_alike = from->family == rule->family && from->states == rule->states;
    return state == 1 || dies_alike ? state : 0;
}

const RuleFamily generations_family = {
    .parse = parse,
    .print = print,
    .compile = compile,
    .convert_state = convert_state,
};
