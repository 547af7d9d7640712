#include "analysis/motion.h"

#include <stdlib.h>

Kind motion_kind(Motion motion)
{
    if (motion.period == 0)
        return KIND_UNKNOWN;
    if (motion.shift.x || motion.shift.y)
        return KIND_SPACESHIP;
    return motion.period > 1 ? KIND_OSCILLATOR : KIND_STILL_LIFE;
}

const char *kind_name(Kind kind)
{
    static const char *const names[] = {"empty", "still life", "oscillator", "spaceship",
                                        "unknown"};
    return names[kind];
}

Phrase motion_velocity(Motion motion)
{
    int across = abs((int)motion.shift.x);
    int down = abs((int)motion.shift.y);
    int most = MAX(across, down);
    int least = MIN(across, down);
    if (least != 0 && least != most)
        return phrase_of("(%d,%d)c/%d oblique", most, least, motion.period);

    int common = greatest_common_divisor(most, motion.period);
    Phrase cells = most > common ? phrase_of("%d", most / common) : (Phrase){""};
    Phrase time = motion.period > common ? phrase_of("/%d", motion.period / common) : (Phrase){""};
    return phrase_of("%sc%s %s", cells.text, time.text, least ? "diagonal" : "orthogonal");
}

Phrase motion_description(Motion motion)
{
    Kind kind = motion_kind(motion);
    if (kind == KIND_SPACESHIP)
        return phrase_of("%s, period %d, %s", kind_name(kind), motion.period,
                         motion_velocity(motion).text);
    return motion.period > 1 ? phrase_of("%s, period %d", kind_name(kind), motion.period)
                             : phrase_of("%s", kind_name(kind));
}

Phrase apgcode_prefix(Motion motion, Digits population, bool is_oversized)
{
    Kind kind = motion_kind(motion);
    Digits number = kind == KIND_STILL_LIFE ? population : wide_digits(motion.period);
    char letter = "spq"[kind - KIND_STILL_LIFE];
    return is_oversized ? phrase_of("ov_%c%s", letter, number.text)
                        : phrase_of("x%c%s_", letter, number.text);
}
