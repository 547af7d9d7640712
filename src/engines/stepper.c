/* With two states the planes are plain already. Under a Generations rule they are "alive" and then
 * the age of a dying cell, which is its state less one; so encoding and decoding are a subtraction
 * and an addition, done for 64 cells at once. */
#include "engines/stepper.h"

Stepper stepper_for(const Rule *rule, Grid grid, const Kernel *kernel)
{
    bool has_walls = grid.topology == TOPOLOGY_PLANE;
    return (Stepper){
        .planes = rule_circuit(rule)->planes,
        .state_planes = rule_planes(rule),
        .alternates = rule_alternates(rule),
        .leaf_level =
            circuit_is_life(rule_circuit(rule)) && !has_walls ? WIDE_LEAF_LEVEL : LEAF_LEVEL,
        .has_walls = has_walls,
        .kernel = kernel,
        .circuit = rule_circuit(rule),
    };
}

size_t stepper_leaf_size(const Stepper *stepper)
{
    return stepper->leaf_level == WIDE_LEAF_LEVEL
               ? sizeof(WideLeaf)
               : (stepper->planes + stepper->has_walls) * sizeof(Leaf);
}

/* The row that is kept at a place in a wide leaf. */
static int dealt_row(const Stepper *stepper, unsigned place)
{
    return (int)(stepper->kernel->wide_leaf_deals == 8 ? place % 4 * 8 + place / 4
                                                       : place % 2 * 16 + place / 2);
}

void stepper_read_leaf(const Stepper *stepper, const void *leaf, Piece *piece)
{
    piece->height = 1 << stepper->leaf_level;
    piece->planes = stepper->planes;
    if (stepper->leaf_level == WIDE_LEAF_LEVEL) {
        for (unsigned place = 0; place < WIDE_LEAF_SIDE; place++)
            piece->rows[0][dealt_row(stepper, place)] = ((const WideLeaf *)leaf)->rows[place];
        return;
    }
    for (int plane = 0; plane < stepper->planes + stepper->has_walls; plane++) {
        for (int y = 0; y < LEAF_SIDE; y++)
            piece->rows[plane][y] = ROW((const Leaf *)leaf + plane, y);
    }
}

void stepper_write_leaf(const Stepper *stepper, const Piece *piece, AnyLeaf *leaf)
{
    if (stepper->leaf_level == WIDE_LEAF_LEVEL) {
        for (unsigned place = 0; place < WIDE_LEAF_SIDE; place++)
            leaf->wide.rows[place] = piece->rows[0][dealt_row(stepper, place)];
        return;
    }
    for (int plane = 0; plane < stepper->planes + stepper->has_walls; plane++) {
        for (int y = 0; y < LEAF_SIDE; y++)
            ROW(&leaf->planes[plane], y) = (uint16_t)piece->rows[plane][y];
    }
}

const Block *stepper_encode(const Stepper *stepper, const Block *block, int planes,
                            Block room[MAX_PLANES])
{
    if (stepper->planes == 1)
        return block;
    for (int y = 0; y < BLOCK_SIDE; y++) {
        uint64_t alive = block_occupied(block, planes, y);
        uint64_t borrow = alive;
        for (int plane = 0; plane + 1 < stepper->planes; plane++) {
            uint64_t state = plane < planes ? block[plane].rows[y] : 0;
            uint64_t age = state ^ borrow;
            room[plane + 1].rows[y] = age;
            borrow &= ~state;
            alive &= ~age;
        }
        room[0].rows[y] = alive;
    }
    return room;
}

void stepper_decode_row(const Stepper *stepper, uint64_t words[MAX_PLANES])
{
    uint64_t carry = 0;
    for (int plane = 0; plane < stepper->planes; plane++)
        carry |= words[plane];
    for (int plane = 0; plane < stepper->state_planes; plane++) {
        uint64_t age = plane + 1 < stepper->planes ? words[plane + 1] : 0;
        words[plane] = age ^ carry;
        carry &= age;
    }
}

void stepper_decode_block(const Stepper *stepper, Block block[MAX_PLANES])
{
    if (stepper->planes == 1)
        return;
    for (int y = 0; y < BLOCK_SIDE; y++) {
        uint64_t words[MAX_PLANES] = {0};
        for (int plane = 0; plane < stepper->planes; plane++)
            words[plane] = block[plane].rows[y];
        stepper_decode_row(stepper, words);
        for (int plane = 0; plane < stepper->state_planes; plane++)
            block[plane].rows[y] = words[plane];
    }
}

void stepper_decode_piece(const Stepper *stepper, Piece *piece)
{
    piece->planes = stepper->state_planes;
    if (stepper->planes == 1)
        return;
    for (int y = 0; y < piece->height; y++) {
        uint64_t words[MAX_PLANES] = {0};
        for (int plane = 0; plane < stepper->planes; plane++)
            words[plane] = piece->rows[plane][y];
        stepper_decode_row(stepper, words);
        for (int plane = 0; plane < stepper->state_planes; plane++)
            piece->rows[plane][y] = (uint32_t)words[plane];
    }
}
