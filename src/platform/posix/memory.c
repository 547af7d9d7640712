#include "platform/memory.h"

#include <sys/mman.h>

void *machine_map(size_t bytes)
{
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
    char *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, flags, -1, 0);
    if (memory == MAP_FAILED)
        return NULL;
    /* An array that stays small is not worth clearing a huge page for. */
    if (bytes > MEGABYTE)
        machine_prefer_huge_pages(memory + MEGABYTE, bytes - MEGABYTE);
    return memory;
}

/* Here a page is committed when it is first touched. */
void *machine_reserve(size_t bytes)
{
    return machine_map(bytes);
}

bool machine_commit(void *memory, size_t bytes)
{
    (void)memory, (void)bytes;
    return true;
}

void machine_unmap(void *memory, size_t bytes)
{
    if (memory)
        munmap(memory, bytes);
}

void machine_prefer_huge_pages(void *memory, size_t bytes)
{
#ifdef MADV_HUGEPAGE
    const size_t page = 2 * MEGABYTE;
    size_t skipped = -(uintptr_t)memory % page;
    if (bytes >= skipped + page)
        madvise((char *)memory + skipped, (bytes - skipped) / page * page, MADV_HUGEPAGE);
#else
    (void)memory;
    (void)bytes;
#endif
}
