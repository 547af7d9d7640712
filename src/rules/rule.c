#include "rules/rule.h"

#include "base/number.h"
#include "base/text.h"
#include "rules/hensel.h"

#include <stdio.h>
#include <string.h>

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

/* A hexagonal lattice is a square one sheared, without the north-east and south-west neighbours. */
static const struct {
    const char *suffix;
    Neighbourhood neighbours;
} lattices[] = {
    [LATTICE_MOORE] = {"", 0757},
    [LATTICE_HEXAGONAL] = {"H", 0653},
    [LATTICE_VON_NEUMANN] = {"V", 0252},
};

/* A rule as it is spelt. For each count of neighbours, it has a bit for each of Hensel's shapes. */
typedef struct {
    uint16_t shapes[2][10]; /* For birth, then for survival. */
    bool has_letters;
    Wide states;
    Lattice lattice;
} Spelling;

const char *rule_name(int index)
{
    return index < COUNT(named_rules) ? named_rules[index].name : NULL;
}

static uint16_t every_shape(int count)
{
    size_t letters = count > 8 ? 0 : strlen(hensel_letters(count));
    return (uint16_t)((1 << MAX(letters, 1)) - 1);
}

/* Reads counts, each perhaps with the shapes that it has or lacks: 2-i34q. */
static bool scan_counts(const char **cursor, Spelling *spelling, bool survival, Error *error)
{
    while (is_digit(**cursor)) {
        int count = *(*cursor)++ - '0';
        const char *letters = count > 8 ? "" : hensel_letters(count);
        bool lacks = skip_word(cursor, "-");
        uint16_t named = 0;
        for (; **cursor && strchr(hensel_letters(4), lower_case(**cursor)); ++*cursor) {
            const char *letter = strchr(letters, lower_case(**cursor));
            if (!letter)
                return FAIL(error, "%d%c is not a shape in Hensel's notation", count, **cursor);
            named |= (uint16_t)(1 << (letter - letters));
        }
        if (lacks && !named)
            return FAIL(error, "%d- needs letters after it", count);
        spelling->has_letters |= named != 0;
        spelling->shapes[survival][count] |= named && !lacks ? named : every_shape(count) & ~named;
    }
    return true;
}

static void scan_lattice(const char **cursor, Spelling *spelling)
{
    for (int i = 1; i < COUNT(lattices) && spelling->lattice == LATTICE_MOORE; i++) {
        if (skip_word(cursor, lattices[i].suffix))
            spelling->lattice = (Lattice)i;
    }
}

/* B3/S23, S23/B3, B3S23, 23/3 or just B234; then perhaps /4 or /C4 for the states, and H or V. */
static bool scan_spelling(const char *text, Spelling *spelling, Error *error)
{
    bool birth_is_first = skip_word(&text, "B");
    bool lettered = birth_is_first || skip_word(&text, "S");
    if (!scan_counts(&text, spelling, !birth_is_first, error))
        return false;
    bool divided = skip_word(&text, "/") || skip_word(&text, "_");
    bool well_formed =
        (lettered && skip_word(&text, birth_is_first ? "S" : "B")) || (divided && !lettered);
    if (well_formed && !scan_counts(&text, spelling, birth_is_first, error))
        return false;

    well_formed |= birth_is_first && !*text && is_digit(text[-1]);

    scan_lattice(&text, spelling);
    if (skip_word(&text, "/C") || skip_word(&text, "/G") || skip_word(&text, "/"))
        well_formed &= scan_natural(&text, &spelling->states);
    scan_lattice(&text, spelling);
    return (well_formed && !*text) || FAIL(error, "it is not a rule that Biota knows");
}

static bool check_spelling(const Spelling *spelling, Error *error)
{
    int neighbours = __builtin_popcount(lattices[spelling->lattice].neighbours);
    for (int count = neighbours + 1; count <= 9; count++) {
        if (spelling->shapes[0][count] || spelling->shapes[1][count])
            return FAIL(error, "it counts %d neighbours, but a cell has %d", count, neighbours);
    }
    if (spelling->has_letters && spelling->lattice != LATTICE_MOORE)
        return FAIL(error, "Hensel's letters need all eight neighbours");
    if (spelling->states < 2 || spelling->states > MAX_STATES)
        return FAIL(error, "it must have from 2 to %d states", MAX_STATES);
    if (spelling->states > 2 && spelling->shapes[0][0])
        return FAIL(error, "a Generations rule cannot have B0");
    return true;
}

static Rule rule_from(const Spelling *spelling)
{
    Rule rule = {.states = (int)spelling->states, .lattice = spelling->lattice};
    for (Neighbourhood cells = 0; cells < NEIGHBOURHOODS; cells++) {
        Neighbourhood counted = cells & lattices[rule.lattice].neighbours;
        unsigned shapes = spelling->shapes[(cells & CENTRE) != 0][__builtin_popcount(counted)];
        if (spelling->has_letters ? shapes >> hensel_shape(counted) & 1 : shapes)
            fate_make_alive(&rule.fates, cells);
    }
    return rule;
}

Rule rule_life(void)
{
    Spelling life = {{{[3] = 1}, {[2] = 1, [3] = 1}}, .states = 2};
    return rule_from(&life);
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

bool rule_parse(const char *text, Rule *rule, Error *error)
{
    for (int i = 0; i < COUNT(named_rules); i++) {
        if (names_match(text, named_rules[i].name))
            text = named_rules[i].rule;
    }
    if (foreign_family(text))
        return FAIL(error, "cannot run the rule '%.60s': %s rules are not supported", text,
                    foreign_family(text));

    char tight[sizeof(RuleText)];
    size_t length = 0;
    for (const char *at = text; *at && length + 1 < sizeof tight; at++) {
        if (!is_blank(*at))
            tight[length++] = *at;
    }
    tight[length + 1 < sizeof tight ? length : 0] = '\0';

    Error cause;
    Spelling spelling = {.states = 2};
    if (!scan_spelling(tight, &spelling, &cause) || !check_spelling(&spelling, &cause))
        return FAIL(error, "cannot run the rule '%.60s': %.200s", text, cause.message);
    *rule = rule_from(&spelling);
    return true;
}

/* Lists the shapes that a count has, or those that it lacks if that is shorter. */
static char *put_count(char *out, int count, unsigned shapes)
{
    *out++ = (char)('0' + count);
    unsigned lacking = every_shape(count) & ~shapes;
    if (__builtin_popcount(lacking) + 1 < __builtin_popcount(shapes) || !lacking) {
        shapes = lacking;
        out = stpcpy(out, lacking ? "-" : "");
    }
    for (; shapes; shapes &= shapes - 1)
        *out++ = hensel_letters(count)[__builtin_ctz(shapes)];
    return out;
}

static char *put_counts(char *out, Rule rule, Neighbourhood centre)
{
    unsigned shapes[9] = {0};
    for (Neighbourhood cells = 0; cells < NEIGHBOURHOODS; cells++) {
        int count = __builtin_popcount(cells);
        if (!(cells & ~lattices[rule.lattice].neighbours) && fate_of(&rule.fates, cells | centre))
            shapes[count] |=
                rule.lattice == LATTICE_MOORE ? 1U << hensel_shape(cells) : every_shape(count);
    }
    for (int count = 0; count <= 8; count++) {
        if (shapes[count])
            out = put_count(out, count, shapes[count]);
    }
    return out;
}

RuleText rule_text(Rule rule)
{
    RuleText written = {{0}};
    char *out = written.text;
    if (rule.states == 2) {
        out = put_counts(stpcpy(out, "B"), rule, 0);
        out = put_counts(stpcpy(out, "/S"), rule, CENTRE);
    } else {
        out = put_counts(stpcpy(put_counts(out, rule, CENTRE), "/"), rule, 0);
        out += snprintf(out, sizeof "/256", "/%u", (unsigned)rule.states % 1000);
    }
    stpcpy(out, lattices[rule.lattice].suffix);
    return written;
}
