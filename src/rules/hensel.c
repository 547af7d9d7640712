#include "rules/hensel.h"

const char *hensel_letters(int count)
{
    static const char *const letters[] = {"", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz"};
    return letters[MIN(count, 8 - count)];
}

int hensel_shape(Neighbourhood cells)
{
    static const int clockwise[] = {1, 2, 5, 8, 7, 6, 3, 0};
    int count = __builtin_popcount(cells & ~CENTRE);
    if (count > 4) {
        cells = ~cells;
        count = 8 - count;
    }
    unsigned ring = 0;
    unsigned mirrored = 0;
    for (int i = 0; i < 8; i++) {
        ring |= (cells >> clockwise[i] & 1) << i;
        mirrored |= (cells >> clockwise[(8 - i) % 8] & 1) << i;
    }
    for (int shape = 0; hensel_letters(count)[shape]; shape++) {
        for (int turn = 0; turn < 8; turn += 2) {
            unsigned turned = hensel_ring(count, shape) * 0x101U >> turn & 0xFF;
            if (turned == ring || turned == mirrored)
                return shape;
        }
    }
    return 0;
}
