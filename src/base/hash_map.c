#include "base/hash_map.h"

#include <stdlib.h>
#include <string.h>

static char *entry_at(const HashMap *map, size_t place)
{
    return map->entries + (place - 1) * (map->key_size + map->value_size);
}

/* The slot that has the key, or the empty one where it belongs. */
static uint32_t *slot_for(const HashMap *map, const void *key)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < map->key_size; i += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)key + i, sizeof word);
        hash = (hash + word) * 0x9E3779B97F4A7C15;
        hash ^= hash >> 32;
    }
    for (;; hash++) {
        uint32_t *slot = &map->slots[hash & (map->slot_count - 1)];
        if (!*slot || memcmp(entry_at(map, *slot), key, map->key_size) == 0)
            return slot;
    }
}

bool hash_map_find(const HashMap *map, const void *key, void *value)
{
    uint32_t place = map->count > 0 ? *slot_for(map, key) : 0;
    if (place)
        memcpy(value, entry_at(map, place) + map->key_size, map->value_size);
    return place != 0;
}

static bool double_slots(HashMap *map, Error *error)
{
    size_t slot_count = MAX(2 * map->slot_count, 64);
    uint32_t *slots = allocate(slot_count * sizeof *slots, error);
    if (!slots)
        return false;
    free(map->slots);
    map->slots = slots;
    map->slot_count = slot_count;
    for (size_t place = 1; place <= map->count; place++)
        *slot_for(map, entry_at(map, place)) = (uint32_t)place;
    return true;
}

bool hash_map_add(HashMap *map, const void *key, const void *value, Error *error)
{
    char *entries = reserve(map->entries, &map->capacity, map->count + 1,
                            map->key_size + map->value_size, error);
    if (!entries)
        return false;
    map->entries = entries;
    if (2 * map->count >= map->slot_count && !double_slots(map, error))
        return false;

    char *entry = entry_at(map, ++map->count);
    memcpy(entry, key, map->key_size);
    memcpy(entry + map->key_size, value, map->value_size);
    *slot_for(map, key) = (uint32_t)map->count;
    return true;
}

void hash_map_release(HashMap *map)
{
    free(map->entries);
    free(map->slots);
    *map = (HashMap){map->key_size, .value_size = map->value_size};
}
