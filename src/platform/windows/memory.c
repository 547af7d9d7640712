#include "platform/memory.h"

#include "platform/windows/system.h"

void *machine_reserve(size_t bytes)
{
    return VirtualAlloc(NULL, bytes, MEM_RESERVE, PAGE_READWRITE);
}

bool machine_commit(void *memory, size_t bytes)
{
    return VirtualAlloc(memory, bytes, MEM_COMMIT, PAGE_READWRITE) != NULL;
}

void *machine_map(size_t bytes)
{
    return VirtualAlloc(NULL, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void machine_unmap(void *memory, size_t bytes)
{
    (void)bytes;
    if (memory)
        VirtualFree(memory, 0, MEM_RELEASE);
}

/* Huge pages need a privilege that few users have. */
void machine_prefer_huge_pages(void *memory, size_t bytes)
{
    (void)memory, (void)bytes;
}
