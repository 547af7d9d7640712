#include "life/rule.h"

#include "base/text.h"

static const struct {
    const char *name, *rule;
} named_rules[] = {
    {"Life", "B3/S23"},
    {"HighLife", "B36/S23"},
    {"Seeds", "B2/S"},
    {"DayAndNight", "B3678/S34678"},
    {"Diamoeba", "B35678/S5678"},
    {"Maze", "B3/S12345"},
    {"Morley", "B368/S245"},
    {"Replicator", "B1357/S1357"},
    {"LifeWithoutDeath", "B3/S012345678"},
    {"2x2", "B36/S125"},
};

const char *rule_name(int index)
{
    return index < COUNT(named_rules) ? named_rules[index].name : NULL;
}

static uint16_t scan_counts(const char **cursor)
{
    uint16_t counts = 0;
    for (; is_digit(**cursor); ++*cursor)
        counts |= (uint16_t)(1 << (**cursor - '0'));
    return counts;
}

static bool scan_rule(const char *text, Rule *rule)
{
    bool birth_is_first = skip_word(&text, "B");
    bool lettered = birth_is_first || skip_word(&text, "S");
    uint16_t first = scan_counts(&text);

    bool slash = skip_word(&text, "/");
    if (!(lettered ? skip_word(&text, birth_is_first ? "S" : "B") : slash))
        return false;
    uint16_t second = scan_counts(&text);

    *rule = birth_is_first ? (Rule){first, second} : (Rule){second, first};
    return *text == '\0';
}

bool rule_parse(const char *text, Rule *rule, Error *error)
{
    for (int i = 0; i < COUNT(named_rules); i++) {
        if (same_name(text, named_rules[i].name))
            return scan_rule(named_rules[i].rule, rule);
    }

    Rule scanned;
    if (!scan_rule(text, &scanned))
        return FAIL(error, "cannot run the rule '%.60s': only B/S rules, such as B3/S23", text);
    if ((scanned.birth | scanned.survival) >> 9)
        return FAIL(error, "the rule '%.60s' counts 9 neighbours, but a cell has 8", text);
    if (scanned.birth & 1)
        return FAIL(error, "cannot run the rule '%.60s': B0 is not supported", text);
    *rule = scanned;
    return true;
}

static char *put_counts(char *out, char letter, uint16_t counts)
{
    *out++ = letter;
    for (int count = 0; count <= 8; count++) {
        if (counts >> count & 1)
            *out++ = (char)('0' + count);
    }
    return out;
}

RuleText rule_text(Rule rule)
{
    RuleText written = {{0}};
    char *out = put_counts(written.text, 'B', rule.birth);
    *out++ = '/';
    put_counts(out, 'S', rule.survival);
    return written;
}

bool rule_is_life(Rule rule)
{
    return rule.birth == RULE_LIFE.birth && rule.survival == RULE_LIFE.survival;
}
