#include "formats/runs.h"

#include "base/text.h"

#include <string.h>

typedef enum { OTHER, DIGIT, DEAD, ALIVE } Symbol;

/* Syntheses mark some live cells with x and y; "." and "A" are the many-state spellings. */
static const uint8_t symbols[256] = {
    ['0'] = DIGIT, ['1'] = DIGIT, ['2'] = DIGIT, ['3'] = DIGIT, ['4'] = DIGIT, ['5'] = DIGIT,
    ['6'] = DIGIT, ['7'] = DIGIT, ['8'] = DIGIT, ['9'] = DIGIT, ['b'] = DEAD,  ['B'] = DEAD,
    ['.'] = DEAD,  ['o'] = ALIVE, ['O'] = ALIVE, ['A'] = ALIVE, ['x'] = ALIVE, ['y'] = ALIVE,
};

bool runs_look_likely(const char *line)
{
    const char *end = line + strspn(line, "0123456789boBO$ \t");
    bool has_live_cell = line + strcspn(line, "oO") < end;
    return *end == '!' ? has_live_cell : *end == '\0' && strchr(line, '$');
}

/* 64 bytes, each 0 or 1, become 64 bits. */
static uint64_t pack(const uint8_t *cells)
{
    uint64_t bits = 0;
    for (int i = 0; i < BLOCK_SIDE; i += 8) {
        uint64_t bytes;
        memcpy(&bytes, cells + i, sizeof bytes);
        bits |= (bytes * 0x0102040810204080 >> 56) << i;
    }
    return bits;
}

static bool put_word(const Runs *runs, Position x, uint64_t bits, Error *error)
{
    if (!bits)
        return true;
    Block *block = pattern_block(runs->pattern, x >> BLOCK_LEVEL, runs->y >> BLOCK_LEVEL, error);
    if (block)
        block->rows[runs->y & (BLOCK_SIDE - 1)] |= bits;
    return block != NULL;
}

/* Hands the stretch to the pattern, and starts the next one at the cell (x, y). */
static bool jump_to(Runs *runs, Position x, Position y, Error *error)
{
    if (MAX(x, y) > WIDE_LIMIT)
        return FAIL(error, "the pattern is more than " WIDE_LIMIT_TEXT " cells across");
    memset(runs->cells + runs->length, 0, BLOCK_SIDE);
    for (unsigned i = 0; i < runs->length; i += BLOCK_SIDE) {
        if (!put_word(runs, runs->x + i, pack(runs->cells + i), error))
            return false;
    }
    runs->length = (unsigned)(x & (BLOCK_SIDE - 1));
    runs->x = x - runs->length;
    runs->y = y;
    memset(runs->cells, 0, BLOCK_SIDE);
    return true;
}

static bool add_run(Runs *runs, Position length, bool alive, Error *error)
{
    Position x = runs->x + runs->length;
    Position end = x + length;
    if (!jump_to(runs, end, runs->y, error))
        return false;
    for (; alive && x < end; x = (x | (BLOCK_SIDE - 1)) + 1) {
        uint64_t bits = UINT64_MAX >> MAX(BLOCK_SIDE - (end - x), 0);
        if (!put_word(runs, x, bits << (x & (BLOCK_SIDE - 1)), error))
            return false;
    }
    return true;
}

/* Nearly all of a soup passes through here, and it is random, so any branch on a character would be
 * mispredicted half the time. Instead each one writes a whole short run, and only a letter moves on
 * from there. Stops at a character that needs read_character(). */
static const char *read_short_runs(Runs *runs, const char *at)
{
    if (runs->count > RUNS_SHORT)
        return at;
    unsigned count = (unsigned)runs->count;
    unsigned length = runs->length;
    for (; length < RUNS_STRETCH; at++) {
        Symbol symbol = symbols[(uint8_t)*at];
        unsigned if_digit = -(unsigned)(symbol == DIGIT);
        unsigned next_count = (count * 10 + (unsigned)(*at - '0')) & if_digit;
        if (symbol == OTHER || next_count > RUNS_SHORT)
            break;
        memset(runs->cells + length, symbol == ALIVE, RUNS_SHORT);
        length += (count + (count == 0)) & ~if_digit;
        count = next_count;
    }
    runs->count = count;
    runs->length = length;
    return at;
}

static bool read_character(Runs *runs, char character, Error *error)
{
    Symbol symbol = symbols[(uint8_t)character];
    if (symbol == DIGIT) {
        if (runs->count > WIDE_LIMIT / 10)
            return FAIL(error, "a run is longer than " WIDE_LIMIT_TEXT " cells");
        runs->count = runs->count * 10 + (character - '0');
        return true;
    }
    if (is_blank(character))
        return true;

    Wide count = MAX(runs->count, 1);
    runs->count = 0;
    if (symbol != OTHER)
        return add_run(runs, count, symbol == ALIVE, error);
    if (character == '$')
        return jump_to(runs, 0, runs->y + count, error);
    if (character == '!') {
        runs->ended = true;
        return runs_finish(runs, error);
    }
    if (character >= 'C' && character <= 'X')
        return FAIL(error, "'%c' is state %d, but the rule has only two states", character,
                    character - 'A' + 1);
    return FAIL(error, "unexpected '%c' among the cells", character);
}

bool runs_read(Runs *runs, const char *line, Error *error)
{
    while (!runs->ended) {
        line = read_short_runs(runs, line);
        if (!*line)
            break;
        if (!read_character(runs, *line++, error))
            return false;
    }
    return true;
}

bool runs_finish(Runs *runs, Error *error)
{
    if (runs->count > 0)
        return FAIL(error, "the pattern is cut off in the middle of a run");
    return jump_to(runs, 0, runs->y, error);
}
