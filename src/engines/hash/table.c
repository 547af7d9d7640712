#include "engines/hash/table.h"

#include "platform/memory.h"

enum { FIRST_ROOM = 2560, MOST_ITEMS = 1 << 30, LOOKAHEAD = 16 };

/* At most five eighths are full. */
static size_t slots_for(size_t room)
{
    size_t slots = 64;
    while (slots / 8 * 5 < room)
        slots *= 2;
    return slots;
}

static size_t bytes_for(const Table *table, size_t room)
{
    return room * table->item_size + room / 8 + slots_for(room) * sizeof *table->slots;
}

static size_t slot_bytes(const Table *table)
{
    return ((size_t)table->mask + 1) * sizeof *table->slots;
}

static size_t mark_bytes(size_t items)
{
    return (items / 64 + 1) * sizeof(uint64_t);
}

bool table_init(Table *table, size_t item_size, size_t key_size, Budget *budget, Error *error)
{
    *table = (Table){item_size, key_size, .room = FIRST_ROOM,
                     .mask = (uint32_t)slots_for(FIRST_ROOM) - 1};
    if (!budget_take(budget, bytes_for(table, table->room), error))
        return false;
    size_t capacity = CLAMP(budget->stated / item_size, FIRST_ROOM, MOST_ITEMS);
    for (; !table->items && capacity >= FIRST_ROOM; capacity /= 2) {
        table->capacity = (uint32_t)capacity;
        table->items = machine_map(capacity * item_size);
    }
    table->in_use = machine_map(mark_bytes(table->capacity));
    table->slots = machine_map(slot_bytes(table));
    if (!table->items || !table->in_use || !table->slots)
        return FAIL(error, "out of memory");
    table_mark(table, 0);
    return true;
}

void table_release(Table *table)
{
    machine_unmap(table->items, table->capacity * table->item_size);
    machine_unmap(table->in_use, mark_bytes(table->capacity));
    machine_unmap(table->slots, slot_bytes(table));
}

static void put_in_slot(Table *table, uint32_t index, uint64_t hash)
{
    uint32_t place = (uint32_t)hash & table->mask;
    while (table->slots[place])
        place = (place + 1) & table->mask;
    table->slots[place] = table_tag(table, hash) | index;
}

/* Each item waits a few turns, while its slot is fetched from memory. */
static void fill_slots(Table *table)
{
    uint32_t waiting[LOOKAHEAD] = {0};
    uint64_t hashes[LOOKAHEAD] = {0};
    unsigned turn = 0;
    for (uint32_t word = 0; word <= table->room / 64; word++) {
        for (uint64_t bits = table->in_use[word]; bits; bits &= bits - 1) {
            turn = (turn + 1) % LOOKAHEAD;
            if (waiting[turn])
                put_in_slot(table, waiting[turn], hashes[turn]);
            waiting[turn] = 64 * word + __builtin_ctzll(bits);
            hashes[turn] =
                table_hash(table->items + waiting[turn] * table->item_size, table->key_size);
            __builtin_prefetch(&table->slots[hashes[turn] & table->mask]);
        }
    }
    for (turn = 0; turn < LOOKAHEAD; turn++) {
        if (waiting[turn])
            put_in_slot(table, waiting[turn], hashes[turn]);
    }
}

static bool replace_slots(Table *table, size_t count)
{
    uint32_t *slots = machine_map(count * sizeof *slots);
    if (!slots)
        return false;
    machine_unmap(table->slots, slot_bytes(table));
    table->slots = slots;
    table->mask = (uint32_t)count - 1;
    fill_slots(table);
    return true;
}

/* It takes no more than half of what is left, since another table may need some. */
bool table_grow(Table *table, Budget *budget)
{
    size_t before = bytes_for(table, table->room);
    size_t more = MIN(slots_for(table->room + 1) / 8 * 5, table->capacity) - table->room;
    while (more > 0 && bytes_for(table, table->room + more) - before > budget_left(budget) / 2)
        more /= 2;
    size_t room = table->room + more;
    if (more < table->room / 32 ||
        (slots_for(room) > table->mask + 1 && !replace_slots(table, slots_for(room))))
        return false;
    budget->used += bytes_for(table, room) - before;
    table->room = (uint32_t)room;
    return true;
}

void table_unmark_all(Table *table)
{
    memset(table->in_use, 0, mark_bytes(table->room));
    table->count = 0;
    table->first_open_word = 0;
    table_mark(table, 0);
}

void table_sweep(Table *table)
{
    memset(table->slots, 0, slot_bytes(table));
    fill_slots(table);
}
