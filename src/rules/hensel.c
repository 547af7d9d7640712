#include "rules/hensel.h"

/* Neighbours clockwise, so that turning a shape is rotating a byte. */
enum { N = 1, NE = 2, E = 4, SE = 8, S = 16, SW = 32, W = 64, NW = 128 };

/* Five to seven neighbours have the letter of the shape that the dead ones make. */
// clang-format off
static const struct {
    const char *letters;
    uint8_t shapes[13];
} families[] = {
    {"", {0}},
    {"ce", {NE, N}},
    {"aceikn", {N|NE, NE|SE, N|E, N|S, N|SE, NE|SW}},
    {"aceijknqry", {N|NE|E, NE|SE|SW, N|E|S, NW|N|NE, N|NE|W, N|E|SW, N|NE|SE, N|NE|SW, N|NE|S,
                    N|SE|SW}},
    {"aceijknqrtwyz", {N|NE|E|SE, NE|SE|SW|NW, N|E|S|W, N|NE|SE|S, N|NE|S|W, N|NE|SE|W, N|NE|SE|NW,
                       N|NE|E|SW, N|NE|E|S, NW|N|NE|S, N|NE|SW|W, N|NE|SE|SW, N|NE|S|SW}},
};
// clang-format on

const char *hensel_letters(int count)
{
    return families[MIN(count, 8 - count)].letters;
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
    for (int shape = 0; families[count].letters[shape]; shape++) {
        for (int turn = 0; turn < 8; turn += 2) {
            unsigned turned = families[count].shapes[shape] * 0x101U >> turn & 0xFF;
            if (turned == ring || turned == mirrored)
                return shape;
        }
    }
    return 0;
}
