#include "base/hash_map.h"

#include <stdlib.h>
#include <string.h>

static char *entry_at(const Memo *memo, size_t place)
{
    return memo->entries + (place - 1) * (memo->key_size + memo->value_size);
}

/* The slot that has the key, or the empty one where it belongs. */
static uint32_t *slot_for(const Memo *memo, const void *key)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < memo->key_size; i += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)key + i, sizeof word);
        hash = (hash + word) * 0x9E3779B97F4A7C15;
        hash ^= hash >> 32;
    }
    for (;; hash++) {
        uint32_t *slot = &memo->slots[hash & (memo->slot_count - 1)];
        if (!*slot || memcmp(entry_at(memo, *slot), key, memo->key_size) == 0)
            return slot;
    }
}

bool memo_recall(const Memo *memo, const void *key, void *value)
{
    uint32_t place = memo->count > 0 ? *slot_for(memo, key) : 0;
    if (place)
        memcpy(value, entry_at(memo, place) + memo->key_size, memo->value_size);
    return place != 0;
}

static bool double_slots(Memo *memo, Error *error)
{
    size_t slot_count = MAX(2 * memo->slot_count, 64);
    uint32_t *slots = allocate(slot_count * sizeof *slots, error);
    if (!slots)
        return false;
    free(memo->slots);
    memo->slots = slots;
    memo->slot_count = slot_count;
    for (size_t place = 1; place <= memo->count; place++)
        *slot_for(memo, entry_at(memo, place)) = (uint32_t)place;
    return true;
}

bool memo_note(Memo *memo, const void *key, const void *value, Error *error)
{
    char *entries = reserve(memo->entries, &memo->capacity, memo->count + 1,
                            memo->key_size + memo->value_size, error);
    if (!entries)
        return false;
    memo->entries = entries;
    if (2 * memo->count >= memo->slot_count && !double_slots(memo, error))
        return false;

    char *entry = entry_at(memo, ++memo->count);
    memcpy(entry, key, memo->key_size);
    memcpy(entry + memo->key_size, value, memo->value_size);
    *slot_for(memo, key) = (uint32_t)memo->count;
    return true;
}

void memo_release(Memo *memo)
{
    free(memo->entries);
    free(memo->slots);
    *memo = (Memo){memo->key_size, .value_size = memo->value_size};
}
