/* A cell with its eight neighbours. */
#pragma once

#include "base/common.h"

/* Nine bits in reading order, set for the live cells: north-west is bit 0. */
typedef unsigned Neighbourhood;
enum { NEIGHBOURHOODS = 512, CENTRE = 1 << 4 };

/* Which of the neighbours count. */
typedef enum { LATTICE_MOORE, LATTICE_HEXAGONAL, LATTICE_VON_NEUMANN } Lattice;

/* A hexagonal lattice is a square one sheared, without the north-east and south-west neighbours. */
static inline Neighbourhood lattice_neighbours(Lattice lattice)
{
    static const Neighbourhood neighbours[] = {
        [LATTICE_MOORE] = 0757, [LATTICE_HEXAGONAL] = 0653, [LATTICE_VON_NEUMANN] = 0252};
    return neighbours[lattice];
}
