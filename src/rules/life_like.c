/* Rules of two states on the nearest neighbours: totalistic, isotropic, hexagonal, von Neumann, MAP
 * and Wolfram's. */
#include "rules/family.h"

ParseOutcome parse_life_like(const char *text, Rule *rule, Error *error)
{
    Wide states;
    if (!conditions_parse(text, &rule->conditions, &states, error))
        return PARSE_OTHER_FAMILY;
    if (states != 2) {
        error_set(error, "it has more than two states");
        return PARSE_OTHER_FAMILY;
    }
    rule->states = 2;
    rule->lattice = rule->conditions.lattice;
    conditions_print(&rule->conditions, 2, rule->name.text);
    circuit_compile(&rule->compiled.circuit, &rule->conditions, 2);
    rule->compiled.alternates = rule->compiled.circuit.alternates;
    return PARSE_DONE;
}
