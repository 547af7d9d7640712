#include "rules/circuit.h"

#include "base/random.h"
#include "rules/hensel.h"

#include <string.h>

enum { ORDERS_TO_TRY = 100 };

/* What the kernels' circuit for shapes costs, in gates of a program. */
enum { GATES_FOR_COUNTS = 12, GATES_PER_SHAPE = 2 };

/* For each neighbourhood, whether its centre is alive in the next generation. */
typedef struct {
    bool lives[NEIGHBOURHOODS];
} Fates;

/* False if the fates depend on more than the count of neighbours. */
static bool compile_counts(Logic *logic, const Fates *fates)
{
    unsigned lives[2] = {0};
    unsigned dies[2] = {0};
    for (Neighbourhood cells = 0; cells < NEIGHBOURHOODS; cells++) {
        unsigned *counts = fates->lives[cells] ? lives : dies;
        counts[(cells & CENTRE) != 0] |= 1U << __builtin_popcount(cells & ~CENTRE);
    }
    bool is_life = lives[0] == 1 << 3 && lives[1] == (1 << 2 | 1 << 3);
    *logic = (Logic){.kind = is_life ? LOGIC_LIFE : LOGIC_COUNTS,
                     .birth = (uint16_t)lives[0],
                     .survival = (uint16_t)lives[1]};
    return !(lives[0] & dies[0]) && !(lives[1] & dies[1]);
}

/* Each count does as most of its shapes do. False if the fates are not isotropic. */
static bool compile_shapes(Logic *logic, const Fates *fates)
{
    uint16_t lives[2][9] = {0};
    uint16_t dies[2][9] = {0};
    for (Neighbourhood cells = 0; cells < NEIGHBOURHOODS; cells++) {
        uint16_t *counts = (fates->lives[cells] ? lives : dies)[(cells & CENTRE) != 0];
        counts[__builtin_popcount(cells & ~CENTRE)] |= (uint16_t)(1 << hensel_shape(cells));
    }
    *logic = (Logic){.kind = LOGIC_SHAPES};
    for (Transition transition = BIRTH; transition <= SURVIVAL; transition++) {
        for (int count = 0; count <= 8; count++) {
            uint16_t living = lives[transition][count];
            uint16_t dying = dies[transition][count];
            if (living & dying)
                return false;
            bool mostly_lives = __builtin_popcount(living) > __builtin_popcount(dying);
            *(transition == BIRTH ? &logic->birth : &logic->survival) |= mostly_lives << count;
            logic->exceptions[transition][count] = mostly_lives ? dying : living;
        }
    }
    return true;
}

static int cost_of_shapes(const Logic *logic)
{
    int shapes = 0;
    for (int count = 0; count <= 8; count++)
        shapes += __builtin_popcount(logic->exceptions[BIRTH][count] |
                                     logic->exceptions[SURVIVAL][count]);
    return GATES_FOR_COUNTS + GATES_PER_SHAPE * shapes;
}

static uint8_t wire_for(Logic *logic, Gate gate)
{
    if (gate.yes == gate.no)
        return gate.yes;
    if (gate.yes == WIRE_ONE && gate.no == WIRE_ZERO)
        return gate.condition;
    for (int wire = logic->wire_count - 1; wire >= FIRST_GATE; wire--) {
        if (memcmp(&logic->gates[wire], &gate, sizeof gate) == 0)
            return (uint8_t)wire;
    }
    logic->gates[logic->wire_count] = gate;
    return (uint8_t)logic->wire_count++;
}

/* A binary decision diagram: it asks about the cells in `order`, and shares equal answers. With
 * nine cells it cannot need more than 141 gates. */
static uint8_t decide(Logic *logic, const Fates *fates, const uint8_t *order, int left,
                      Neighbourhood known)
{
    if (left == 0)
        return fates->lives[known] ? WIRE_ONE : WIRE_ZERO;
    uint8_t yes = decide(logic, fates, order + 1, left - 1, known | 1U << *order);
    uint8_t no = decide(logic, fates, order + 1, left - 1, known);
    return wire_for(logic, (Gate){*order, yes, no});
}

/* The order of the questions decides the size of the diagram, so this climbs towards a good one. */
static void compile_program(Logic *best, const Fates *fates)
{
    Random random = {0};
    uint8_t best_order[9] = {0, 1, 2, 5, 8, 7, 6, 3, 4};
    *best = (Logic){.wire_count = MAX_WIRES};
    for (int attempt = 0; attempt < ORDERS_TO_TRY; attempt++) {
        uint8_t order[9];
        uint64_t a = random_next(&random) % 9;
        uint64_t b = random_next(&random) % 9;
        memcpy(order, best_order, sizeof order);
        order[a] = best_order[b];
        order[b] = best_order[a];

        Logic logic = {.kind = LOGIC_PROGRAM, .wire_count = FIRST_GATE};
        logic.output = decide(&logic, fates, order, 9, 0);
        if (logic.wire_count <= best->wire_count) {
            *best = logic;
            memcpy(best_order, order, sizeof order);
        }
    }
}

/* The background is "lit" while empty space is alive. */
static void compile(Logic *logic, const Fates *fates, bool was_lit, bool will_be_lit)
{
    Fates differences;
    for (Neighbourhood cells = 0; cells < NEIGHBOURHOODS; cells++)
        differences.lives[cells] =
            fates->lives[was_lit ? NEIGHBOURHOODS - 1 - cells : cells] != will_be_lit;
    if (compile_counts(logic, &differences))
        return;
    compile_program(logic, &differences);
    Logic by_shapes;
    if (compile_shapes(&by_shapes, &differences) &&
        cost_of_shapes(&by_shapes) < logic->wire_count - FIRST_GATE)
        *logic = by_shapes;
}

void circuit_compile(Circuit *circuit, const Conditions *conditions, int states)
{
    Fates fates;
    for (Neighbourhood cells = 0; cells < NEIGHBOURHOODS; cells++)
        fates.lives[cells] = conditions_are_met(conditions, cells);
    bool lights_up = fates.lives[0];
    bool stays_lit = lights_up && fates.lives[NEIGHBOURHOODS - 1];
    circuit->alternates = lights_up && !stays_lit;
    circuit->states = states;
    circuit->planes = states > 2 ? 1 + planes_for_states(states - 1) : 1;
    compile(&circuit->logic[0], &fates, stays_lit, lights_up);
    circuit->logic[1] = circuit->logic[0];
    if (circuit->alternates)
        compile(&circuit->logic[1], &fates, true, false);
}
