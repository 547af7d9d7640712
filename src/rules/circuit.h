/* A rule, compiled into the form that the kernels run. */
#pragma once

#include "rules/conditions.h"
#include "rules/states.h"

/* The wires of a program: the nine cells of a neighbourhood, the two constants, then its gates. */
enum { WIRE_ZERO = 9, WIRE_ONE, FIRST_GATE, MAX_WIRES = FIRST_GATE + 160 };

/* Passes on `yes` where the cell `condition` is alive, and `no` where it is not. */
typedef struct {
    uint8_t condition, yes, no;
} Gate;

/* Fastest first. */
typedef enum { LOGIC_LIFE, LOGIC_COUNTS, LOGIC_SHAPES, LOGIC_PROGRAM } LogicKind;

/* Which cells are alive next, leaving aside those that are dying. */
typedef struct {
    LogicKind kind;
    uint16_t birth, survival; /* Unless it is a program: bit n stands for n live neighbours. */

    /* For each transition and count, a bit for each of Hensel's shapes that goes the other way. */
    uint16_t exceptions[2][9];

    Gate gates[MAX_WIRES]; /* Each at the wire that it drives. */
    int wire_count, output;
} Logic;

/* Empty space stays empty under any circuit. A B0 rule would fill it, so its circuit follows the
 * cells that differ from the background instead, as Golly does. If the background alternates, that
 * takes one logic from even generations and another from odd ones. */
typedef struct Circuit {
    Logic logic[2];
    bool alternates;
    int states;

    /* Plane 0 says whether a cell is alive, which is all that its neighbours need to know. Any
     * others hold, in binary, how many generations it has been dying. */
    int planes;
} Circuit;

void circuit_compile(Circuit *circuit, const Conditions *conditions, int states);

/* Whether it is Conway's, and so can take the shortest paths. */
static inline bool circuit_is_life(const Circuit *circuit)
{
    return circuit->logic[0].kind == LOGIC_LIFE && !circuit->alternates && circuit->planes == 1;
}
