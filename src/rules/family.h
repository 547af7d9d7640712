/* The inside of a Rule, for the families of rules. A family is one file, and a row in rule.c. */
#pragma once

#include "rules/circuit.h"
#include "rules/conditions.h"
#include "rules/rule.h"

#include <stdatomic.h>

typedef enum {
    PARSE_OTHER_FAMILY, /* The error is set all the same, in case no family takes the text. */
    PARSE_FAILED,
    PARSE_DONE,
} ParseOutcome;

typedef struct {
    /* Sets the rule's states and conditions, from a text without blanks. */
    ParseOutcome (*parse)(const char *text, Rule *rule, Error *error);

    /* The canonical form. Two rules are the same if they print the same. */
    RuleText (*print)(const Rule *rule);

    /* Sets the rule's circuit. */
    void (*compile)(Rule *rule);

    /* What a cell that is not dead under the rule `from` becomes under this one. */
    int (*convert_state)(const Rule *rule, const Rule *from, int state);
} RuleFamily;

extern const RuleFamily life_like_family, generations_family;

struct Rule {
    const RuleFamily *family;
    atomic_int other_owners;
    RuleText name;
    int states;
    Conditions conditions;
    Circuit circuit;
};
