#include "rules/conditions.h"

#include "base/text.h"
#include "rules/hensel.h"
#include "rules/maps.h"

#include <stdio.h>
#include <string.h>

static const char *lattice_suffix(Lattice lattice)
{
    static const char *const suffixes[] = {
        [LATTICE_MOORE] = "", [LATTICE_HEXAGONAL] = "H", [LATTICE_VON_NEUMANN] = "V"};
    return suffixes[lattice];
}

static uint16_t every_shape(int count)
{
    size_t letters = count > 8 ? 0 : strlen(hensel_letters(count));
    return (uint16_t)((1 << MAX(letters, 1)) - 1);
}

/* Reads counts, each perhaps with the shapes that it has or lacks: 2-i34q. */
static bool scan_counts(const char **cursor, Conditions *conditions, Transition transition,
                        Error *error)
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

        conditions->has_letters |= named != 0;
        conditions->shapes[transition][count] |=
            named && !lacks ? named : every_shape(count) & ~named;
    }
    return true;
}

static void scan_lattice(const char **cursor, Lattice *lattice)
{
    for (Lattice other = LATTICE_HEXAGONAL; other <= LATTICE_VON_NEUMANN; other++) {
        if (*lattice == LATTICE_MOORE && skip_word(cursor, lattice_suffix(other)))
            *lattice = other;
    }
}

static bool check_lattice(const Conditions *conditions, Error *error)
{
    int neighbours = __builtin_popcount(lattice_neighbours(conditions->lattice));
    for (int count = neighbours + 1; count <= 9; count++) {
        if (conditions->shapes[BIRTH][count] || conditions->shapes[SURVIVAL][count])
            return FAIL(error, "it counts %d neighbours, but a cell has %d", count, neighbours);
    }
    if (conditions->has_letters && conditions->lattice != LATTICE_MOORE)
        return FAIL(error, "Hensel's letters need all eight neighbours");
    return true;
}

/* Golly's isotropic hexagonal rules have these letters, and an H at the end. */
static bool is_isotropic_hexagonal(const char *text)
{
    size_t length = strspn(text, "BSbs/_-0123456omp");
    return strcspn(text, "omp") < length && lower_case(text[length]) == 'h';
}

static bool scan_transitions(const char **cursor, Conditions *conditions, Error *error)
{
    if (is_isotropic_hexagonal(*cursor))
        return FAIL(error, "isotropic hexagonal rules are not supported");
    const char *start = *cursor;
    bool birth_is_first = skip_word(cursor, "B");
    bool is_labelled = birth_is_first || skip_word(cursor, "S");
    if (!scan_counts(cursor, conditions, birth_is_first ? BIRTH : SURVIVAL, error))
        return false;
    bool is_divided = skip_word(cursor, "/") || skip_word(cursor, "_");
    if ((is_labelled && skip_word(cursor, birth_is_first ? "S" : "B")) || is_divided)
        return scan_counts(cursor, conditions, birth_is_first ? SURVIVAL : BIRTH, error);
    return (is_labelled && is_digit(start[1])) || FAIL(error, NOT_A_RULE);
}

bool conditions_parse(const char *text, Conditions *conditions, Wide *states, Error *error)
{
    *conditions = (Conditions){0};
    *states = 2;
    bool is_well_formed = !skip_word(&text, "G") || scan_natural(&text, states);
    if (map_begins(text)) {
        if (!map_scan(&text, conditions, error))
            return false;
    } else {
        if (!scan_transitions(&text, conditions, error))
            return false;
        scan_lattice(&text, &conditions->lattice);
    }
    if (skip_word(&text, "/C") || skip_word(&text, "/G") || skip_word(&text, "/"))
        is_well_formed &= scan_natural(&text, states);
    if (!*conditions->map_name)
        scan_lattice(&text, &conditions->lattice);
    if (!is_well_formed || *text)
        return FAIL(error, NOT_A_RULE);
    return check_lattice(conditions, error);
}

bool conditions_are_met(const Conditions *conditions, Neighbourhood cells)
{
    if (*conditions->map_name)
        return conditions->map[cells];
    Neighbourhood counted = cells & lattice_neighbours(conditions->lattice);
    Transition transition = cells & CENTRE ? SURVIVAL : BIRTH;
    unsigned shapes = conditions->shapes[transition][__builtin_popcount(counted)];
    return conditions->has_letters ? shapes >> hensel_shape(counted) & 1 : shapes != 0;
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

static char *put_counts(char *out, const Conditions *conditions, Transition transition)
{
    for (int count = 0; count <= 8; count++) {
        unsigned shapes = conditions->shapes[transition][count];
        if (shapes)
            out = put_count(out, count, conditions->has_letters ? shapes : every_shape(count));
    }
    return out;
}

void conditions_print(const Conditions *conditions, int states, char *out)
{
    bool is_map = *conditions->map_name;
    if (is_map) {
        out = stpcpy(out, conditions->map_name);
    } else if (states == 2) {
        out = put_counts(stpcpy(out, "B"), conditions, BIRTH);
        out = put_counts(stpcpy(out, "/S"), conditions, SURVIVAL);
    } else {
        out = put_counts(out, conditions, SURVIVAL);
        out = put_counts(stpcpy(out, "/"), conditions, BIRTH);
    }
    if (states > 2)
        out += sprintf(out, "/%d", states);
    stpcpy(out, is_map ? "" : lattice_suffix(conditions->lattice));
}
