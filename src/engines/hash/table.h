/* Keeps one copy of each of a kind of item, and finds it by its contents.
 *
 * An item is known by its index, and never moves. Item 0 is all zeros, and is never looked for. */
#pragma once

#include "base/budget.h"

#include <string.h>

typedef struct {
    size_t item_size, key_size; /* An item begins with its key, which is a multiple of 16 bytes. */
    char *items;
    uint32_t count;    /* In use. */
    uint32_t room;     /* Indexes below this are paid for... */
    uint32_t capacity; /* ...and those below this have addresses. */

    uint64_t *in_use; /* A bit for each item. A collection clears them, and marks those to keep. */
    size_t first_open_word;

    /* Open addressing. A slot has an index in its low bits, and more of the hash in the rest, so
     * that an item is seldom fetched in vain. */
    uint32_t *slots;
    uint32_t mask;
} Table;

/* The table must be released, even on failure. */
bool table_init(Table *table, size_t item_size, size_t key_size, Budget *budget, Error *error);
void table_release(Table *table);

/* Makes a good deal more room, or else none. */
bool table_grow(Table *table, Budget *budget);

void table_unmark_all(Table *table);

/* Forgets the items that are not marked. */
void table_sweep(Table *table);

/* False if it already was. */
static inline bool table_mark(Table *table, uint32_t index)
{
    uint64_t bit = UINT64_C(1) << index % 64;
    bool is_new = !(table->in_use[index / 64] & bit);
    table->in_use[index / 64] |= bit;
    table->count += is_new;
    return is_new;
}

static inline uint32_t table_spare(const Table *table)
{
    return table->room - table->count;
}

/* The sizes are passed in below so that they can be constants. */
static inline uint64_t table_hash(const void *key, size_t key_size)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < key_size; i += 16) {
        uint64_t words[2];
        memcpy(words, (const char *)key + i, sizeof words);
        hash += words[0] * 0x9E3779B97F4A7C15 + (words[1] ^ words[0] >> 32) * 0xD6E8FEB86659FD93;
        hash = (hash ^ (hash >> 32) ^ (words[1] >> 32)) * 0xBF58476D1CE4E5B9;
    }
    return hash ^ hash >> 32;
}

static inline uint32_t table_tag(const Table *table, uint64_t hash)
{
    return (uint32_t)(hash >> 32) & ~table->mask;
}

/* Finds the item, or adds it with all but its key zero. There must be room to spare. */
static inline __attribute__((always_inline)) uint32_t
table_intern(Table *table, const void *key, uint64_t hash, size_t key_size, size_t item_size)
{
    const uint32_t mask = table->mask;
    const uint32_t tag = table_tag(table, hash);
    uint32_t place = (uint32_t)hash & mask;
    for (; table->slots[place]; place = (place + 1) & mask) {
        uint32_t index = table->slots[place] ^ tag;
        if (index <= mask && memcmp(table->items + index * item_size, key, key_size) == 0)
            return index;
    }

    while (table->in_use[table->first_open_word] == UINT64_MAX)
        table->first_open_word++;
    uint32_t index = (uint32_t)(64 * table->first_open_word +
                                __builtin_ctzll(~table->in_use[table->first_open_word]));
    table_mark(table, index);
    table->slots[place] = tag | index;
    memcpy(table->items + index * item_size, key, key_size);
    memset(table->items + index * item_size + key_size, 0, item_size - key_size);
    return index;
}
