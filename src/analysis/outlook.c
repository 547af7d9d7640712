#include "analysis/outlook.h"

bool outlook_is_known(Situation situation, Point cell)
{
    View view = situation.raster->view;
    return view.scale == 0 && rect_has(rect_grown(view_samples(view), -1), cell);
}

static Neighbourhood live_cells_around(const Raster *raster, Point cell)
{
    const uint8_t *centre = raster_at(raster, cell);
    Neighbourhood cells = 0;
    for (int i = 0; i < 9; i++)
        cells |= (Neighbourhood)(centre[(i / 3 - 1) * raster->view.width + i % 3 - 1] == 1) << i;
    return cells;
}

/* Under B0 empty space comes alive, and what is shown is each cell that differs from it. */
static bool is_inverted(const Rule *rule, Generation generation)
{
    return rule_gives_life(rule, 0) && (!rule_alternates(rule) || generation % 2 == 1);
}

static bool will_be_shown(Situation situation, Neighbourhood shown)
{
    Neighbourhood cells =
        is_inverted(situation.rule, situation.generation) ? shown ^ (NEIGHBOURHOODS - 1) : shown;
    return rule_gives_life(situation.rule, cells) !=
           is_inverted(situation.rule, situation.generation + 1);
}

Outlook outlook_of(Situation situation, Point cell)
{
    int state = *raster_at(situation.raster, cell);
    if (state > 1)
        return GOES_ON_DYING;
    if (will_be_shown(situation, live_cells_around(situation.raster, cell)))
        return state ? SURVIVES : IS_BORN;
    return state ? DIES : STAYS_EMPTY;
}

static int count_neighbours(const Rule *rule, Neighbourhood cells)
{
    return __builtin_popcount(cells & lattice_neighbours(rule_lattice(rule)));
}

/* Bit n of each is set if n neighbours can give that result. Both are, where their places matter.
 */
typedef struct {
    unsigned life, death;
} Counts;

static Counts counts_for(Situation situation, Neighbourhood centre)
{
    Counts counts = {0};
    for (Neighbourhood cells = 0; cells < NEIGHBOURHOODS; cells++) {
        if ((cells & CENTRE) == centre)
            *(will_be_shown(situation, cells) ? &counts.life : &counts.death) |=
                1U << count_neighbours(situation.rule, cells);
    }
    return counts;
}

static const char *cause_of_death(unsigned surviving_counts, int count)
{
    if (!surviving_counts)
        return ", as every cell does under this rule";
    if (count < __builtin_ctz(surviving_counts))
        return " of loneliness";
    return surviving_counts >> count == 0 ? " of overcrowding" : "";
}

Phrase outlook_sentence(Situation situation, Point cell)
{
    static const char *const verbs[] = {[STAYS_EMPTY] = "stays empty",
                                        [IS_BORN] = "is born",
                                        [SURVIVES] = "survives",
                                        [DIES] = "dies"};
    Outlook outlook = outlook_of(situation, cell);
    if (outlook == GOES_ON_DYING)
        return phrase_of("Dying: fades whatever its neighbours, and counts as none");
    Neighbourhood cells = live_cells_around(situation.raster, cell);
    int count = count_neighbours(situation.rule, cells);
    Counts counts = counts_for(situation, cells & CENTRE);
    bool places_matter = (counts.life & counts.death) >> count & 1;
    return phrase_of("%d neighbour%s%s: %s%s", count, count == 1 ? "" : "s",
                     places_matter ? " in these places" : "", verbs[outlook],
                     outlook == DIES ? cause_of_death(counts.life, count) : "");
}
