#include "rules/rule.h"

#include "base/text.h"
#include "rules/family.h"

#include <stdlib.h>
#include <string.h>

/* Each is asked in turn to read a rule's text. */
static const RuleFamily *const families[] = {&life_like_family, &generations_family};

/* Each is in its canonical form. */
static const struct {
    const char *name, *rule;
} named_rules[] = {
    {"Life", "B3/S23"},
    {"Conway's Life", "B3/S23"},
    {"Conway's Game of Life", "B3/S23"},
    {"Game of Life", "B3/S23"},
    {"Conway", "B3/S23"},
    {"HighLife", "B36/S23"},
    {"Seeds", "B2/S"},
    {"Day & Night", "B3678/S34678"},
    {"Day and Night", "B3678/S34678"},
    {"2x2", "B36/S125"},
    {"34 Life", "B34/S34"},
    {"Anneal", "B4678/S35678"},
    {"Coral", "B3/S45678"},
    {"Diamoeba", "B35678/S5678"},
    {"DryLife", "B37/S23"},
    {"EightLife", "B3/S238"},
    {"Gnarl", "B1/S1"},
    {"HoneyLife", "B38/S238"},
    {"Life without Death", "B3/S012345678"},
    {"Maze", "B3/S12345"},
    {"Mazectric", "B3/S1234"},
    {"Morley", "B368/S245"},
    {"Move", "B368/S245"},
    {"Pedestrian Life", "B38/S23"},
    {"Replicator", "B1357/S1357"},
    {"Serviettes", "B234/S"},
    {"tlife", "B3/S2-i34q"},
    {"Just Friends", "B2-a/S12"},
    {"Brian's Brain", "/2/3"},
    {"Star Wars", "345/2/4"},
    {"Bloomerang", "234/34678/24"},
    {"Fireworks", "2/13/21"},
    {"Frogs", "12/34/3"},
};

#define LIFE_LOGIC                                                                                 \
    {                                                                                              \
        .kind = LOGIC_LIFE, .birth = 1 << 3, .survival = 1 << 2 | 1 << 3                           \
    }

static const Rule life = {
    .family = &life_like_family,
    .name = {"B3/S23"},
    .states = 2,
    .conditions.shapes = {[BIRTH] = {[3] = 1}, [SURVIVAL] = {[2] = 1, [3] = 1}},
    .circuit = {.logic = {LIFE_LOGIC, LIFE_LOGIC}, .states = 2, .planes = 1},
};

const Rule *rule_life(void)
{
    return &life;
}

const char *rule_name(int index)
{
    return index < COUNT(named_rules) ? named_rules[index].name : NULL;
}

const char *rule_text_of_name(int index)
{
    return index < COUNT(named_rules) ? named_rules[index].rule : NULL;
}

/* But for case, blanks and punctuation. */
static bool names_match(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, " '&_-");
        b += strspn(b, " '&_-");
        if (!*a || lower_case(*a) != lower_case(*b))
            return !*a && !*b;
    }
}

/* The kind of a rule that is well known to be beyond us, or NULL. */
static const char *foreign_family(const char *text)
{
    if (lower_case(text[0]) == 'r' && is_digit(text[1]) && strchr(text, ','))
        return "Larger than Life";
    if (is_digit(text[0]) && strchr(text, ','))
        return "Larger than Life";
    if (lower_case(text[0]) == 'w' && is_digit(text[1]))
        return "one-dimensional";
    return strncmp(text, "MAP", 3) == 0 ? "MAP" : NULL;
}

/* Empty if the text is too long to be a rule. */
static RuleText without_blanks(const char *text)
{
    RuleText tight = {""};
    for (size_t length = 0; *text; text++) {
        if (length + 1 == sizeof tight.text)
            return (RuleText){""};
        if (!is_blank(*text))
            tight.text[length++] = *text;
    }
    return tight;
}

static bool parse_in_any_family(const char *text, Rule *rule, Error *error)
{
    if (foreign_family(text))
        return FAIL(error, "%s rules are not supported", foreign_family(text));
    RuleText tight = without_blanks(text);
    ParseOutcome outcome = PARSE_OTHER_FAMILY;
    for (int i = 0; i < COUNT(families) && outcome == PARSE_OTHER_FAMILY; i++) {
        rule->family = families[i];
        outcome = rule->family->parse(tight.text, rule, error);
    }
    return outcome == PARSE_DONE;
}

const Rule *rule_parse(const char *text, Error *error)
{
    for (int i = 0; i < COUNT(named_rules); i++) {
        if (names_match(text, named_rules[i].name))
            text = named_rules[i].rule;
    }
    Rule *rule = allocate(sizeof *rule, error);
    if (!rule)
        return NULL;
    Error cause;
    if (!parse_in_any_family(text, rule, &cause)) {
        error_set(error, "cannot run the rule '%.60s': %.200s", text, cause.message);
        free(rule);
        return NULL;
    }
    rule->name = rule->family->print(rule);
    rule->family->compile(rule);
    return rule;
}

const Rule *rule_share(const Rule *rule)
{
    if (rule && rule != &life)
        ((Rule *)rule)->other_owners++;
    return rule;
}

void rule_release(const Rule *rule)
{
    if (rule && rule != &life && ((Rule *)rule)->other_owners-- == 0)
        free((Rule *)rule);
}

const char *rule_text(const Rule *rule)
{
    return rule->name.text;
}

bool rule_equal(const Rule *a, const Rule *b)
{
    return strcmp(a->name.text, b->name.text) == 0;
}

int rule_states(const Rule *rule)
{
    return rule->states;
}

int rule_planes(const Rule *rule)
{
    return planes_for_states(rule->states);
}

Lattice rule_lattice(const Rule *rule)
{
    return rule->conditions.lattice;
}

bool rule_gives_life(const Rule *rule, Neighbourhood cells)
{
    return conditions_are_met(&rule->conditions, cells);
}

bool rule_alternates(const Rule *rule)
{
    return rule->circuit.alternates;
}

StateMap rule_conversion(const Rule *from, const Rule *to)
{
    StateMap map = {.planes = rule_planes(to)};
    for (int state = 1; state < from->states; state++)
        map.to[state] = (uint8_t)to->family->convert_state(to, from, state);
    return map;
}

const Circuit *rule_circuit(const Rule *rule)
{
    return &rule->circuit;
}
