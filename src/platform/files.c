#include "platform/files.h"

bool path_is_same_file(const char *a, const char *b)
{
    FileInfo first;
    FileInfo second;
    return file_info(a, &first) && file_info(b, &second) &&
           first.identity.device == second.identity.device &&
           first.identity.number == second.identity.number;
}

uint64_t path_stamp(const char *path)
{
    FileInfo info;
    return file_info(path, &info) ? (uint64_t)info.changed + info.bytes : 0;
}
