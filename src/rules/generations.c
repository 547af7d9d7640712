/* Generations rules. A live cell that does not survive passes through the states from 2 upwards
 * before it is dead. Meanwhile it counts as dead to its neighbours, but cannot be born. */
#include "rules/family.h"

ParseOutcome parse_generations(const char *text, Rule *rule, Error *error)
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
    rule->lattice = rule->conditions.lattice;
    conditions_print(&rule->conditions, rule->states, rule->name.text);
    circuit_compile(&rule->compiled.circuit, &rule->conditions, rule->states);
    return PARSE_DONE;
}
