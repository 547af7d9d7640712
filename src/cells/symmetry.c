#include "cells/symmetry.h"

#include "rules/rule.h"

#include <stdio.h>

enum {
    SAME = 1 << TURN_NONE,
    HALF_TURNS = SAME | 1 << TURN_HALF,
    QUARTER_TURNS = HALF_TURNS | 1 << TURN_LEFT | 1 << TURN_RIGHT,
    ONE_MIRROR = SAME | 1 << TURN_FLIP_Y,
    TWO_MIRRORS = HALF_TURNS | 1 << TURN_FLIP_X | 1 << TURN_FLIP_Y,
    ONE_DIAGONAL = SAME | 1 << TURN_TRANSPOSE,
    TWO_DIAGONALS = HALF_TURNS | 1 << TURN_TRANSPOSE | 1 << (TURN_TRANSPOSE | TURN_HALF),
};

static const SoupSymmetry symmetries[] = {
    {"C1", SAME, false, false},           {"C2_1", HALF_TURNS, true, true},
    {"C2_2", HALF_TURNS, false, true},    {"C2_4", HALF_TURNS, false, false},
    {"C4_1", QUARTER_TURNS, true, true},  {"C4_4", QUARTER_TURNS, false, false},
    {"D2_+1", ONE_MIRROR, false, true},   {"D2_+2", ONE_MIRROR, false, false},
    {"D2_x", ONE_DIAGONAL, false, false}, {"D4_+1", TWO_MIRRORS, true, true},
    {"D4_+2", TWO_MIRRORS, false, true},  {"D4_+4", TWO_MIRRORS, false, false},
    {"D4_x1", TWO_DIAGONALS, true, true}, {"D4_x4", TWO_DIAGONALS, false, false},
    {"D8_1", ALL_TURNS, true, true},      {"D8_4", ALL_TURNS, false, false},
};

const SoupSymmetry *soup_symmetry_at(int index)
{
    return index < COUNT(symmetries) ? &symmetries[index] : NULL;
}

const SoupSymmetry *soup_symmetry_find(const char *name, Error *error)
{
    char names[160];
    int length = 0;
    for (int i = 0; i < COUNT(symmetries); i++) {
        if (same_name(name, symmetries[i].name))
            return &symmetries[i];
        length += snprintf(names + length, sizeof names - length, " %s", symmetries[i].name);
    }
    error_set(error, "there is no symmetry '%s'; there are%s", name, names);
    return NULL;
}

Phrase soup_symmetry_description(const SoupSymmetry *symmetry)
{
    static const char *const middles[] = {"a corner", "an edge", "a cell"};
    const char *middle = middles[symmetry->is_odd_x + symmetry->is_odd_y];
    switch (symmetry->turns) {
    case SAME:
        return phrase_of("none");
    case ONE_MIRROR:
        return phrase_of("a mirror, %s", symmetry->is_odd_y ? "along a row" : "between two rows");
    case ONE_DIAGONAL:
        return phrase_of("a diagonal mirror");
    case HALF_TURNS:
        return phrase_of("half turns, about %s", middle);
    case QUARTER_TURNS:
        return phrase_of("quarter turns, about %s", middle);
    case TWO_MIRRORS:
        return phrase_of("two mirrors, crossing at %s", middle);
    case TWO_DIAGONALS:
        return phrase_of("two diagonal mirrors, crossing at %s", middle);
    default:
        return phrase_of("four mirrors, crossing at %s", middle);
    }
}

int soup_symmetry_images(const SoupSymmetry *symmetry, Cell cell, Cell images[SYMMETRY_MOST_IMAGES])
{
    int count = 0;
    for (unsigned left = symmetry->turns; left; left &= left - 1) {
        Turn turn = (Turn)__builtin_ctz(left);
        Cell back = {turn & TURN_FLIP_X && !symmetry->is_odd_x,
                     turn & TURN_FLIP_Y && !symmetry->is_odd_y};
        images[count++] = cell_minus(cell_turned(cell, turn), back);
    }
    return count;
}
