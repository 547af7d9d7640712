#include "analysis/measures.h"

#include "rules/span.h"

#include <math.h>

static double heat_of(const Cycle *cycle)
{
    size_t changes = 0;
    for (int phase = 0; phase < cycle->motion.period; phase++) {
        Cells now = cycle_phase(cycle, phase);
        Cells next = cycle_phase(cycle, phase + 1);
        changes += now.count + next.count;
        for (size_t i = 0; i < now.count; i++)
            changes -= cells_have(next, now.at[i]) ? 2 : 0;
    }
    return (double)changes / cycle->motion.period;
}

static bool is_always_alive(const Cycle *cycle, Cell cell)
{
    for (int phase = 1; phase < cycle->motion.period; phase++) {
        if (!cells_have(cycle_phase(cycle, phase), cell))
            return false;
    }
    return true;
}

static bool find_volatility(const Cycle *cycle, double *volatility, Error *error)
{
    CellList envelope = {0};
    if (!cell_list_append(&envelope, cells_of(&cycle->cells), (Cell){0}, error))
        return false;
    cell_list_sort(&envelope);
    Cells first = cycle_phase(cycle, 0);
    size_t rotor = envelope.count;
    for (size_t i = 0; i < first.count; i++)
        rotor -= is_always_alive(cycle, first.at[i]);
    *volatility = (double)rotor / (double)envelope.count;
    cell_list_release(&envelope);
    return true;
}

static void note_neighbourhoods(Cells cells, bool was_seen[NEIGHBOURHOODS])
{
    uint32_t unused[9];
    for (size_t i = 0; i < cells.count; i++) {
        for (int way = 0; way < 9; way++)
            was_seen[cells_around(cells, cell_plus(cells.at[i], (Cell){way % 3 - 1, way / 3 - 1}),
                                  unused)] = true;
    }
}

bool measure_cycle(const Cycle *cycle, const Rule *rule, Measures *measures, Error *error)
{
    *measures = (Measures){.heat = NAN, .volatility = NAN};
    if (cycle->motion.period == 0 || rule_alternates(rule))
        return true;
    measures->heat = heat_of(cycle);
    bool was_seen[NEIGHBOURHOODS] = {[0] = true};
    for (int phase = 0; phase < cycle->motion.period; phase++)
        note_neighbourhoods(cycle_phase(cycle, phase), was_seen);
    rule_span(rule, was_seen, &measures->min_rule, &measures->max_rule);
    return motion_kind(cycle->motion) == KIND_SPACESHIP ||
           find_volatility(cycle, &measures->volatility, error);
}
