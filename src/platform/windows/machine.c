#include "platform/machine.h"

#include "platform/windows/system.h"

int machine_cores(void)
{
    DWORD_PTR allowed = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &(DWORD_PTR){0});
    return MAX(__builtin_popcountll(allowed), 1);
}

size_t machine_memory(void)
{
    MEMORYSTATUSEX status = {.dwLength = sizeof status};
    GlobalMemoryStatusEx(&status);
    return MIN(status.ullTotalPhys, status.ullTotalPageFile);
}
