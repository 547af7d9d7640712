#include "platform/windows/system.h"

#include <string.h>
#include <wchar.h>

WidePath wide_of(const char *text)
{
    WidePath wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, COUNT(wide.text)))
        wide.text[0] = 0;
    /* A path that begins \\?\ is taken as it is. */
    for (wchar_t *slash = wide.text; (slash = wcschr(slash, L'/'));)
        *slash = L'\\';
    return wide;
}

Path path_of_wide(const wchar_t *text)
{
    Path path;
    if (!WideCharToMultiByte(CP_UTF8, 0, text, -1, path.text, sizeof path.text, NULL, NULL))
        path.text[0] = '\0';
    for (char *slash = path.text; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return path;
}

bool fail_with_last_error(const char *path, Error *error)
{
    WidePath message = {L"an unknown error"};
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, GetLastError(),
                   0, message.text, COUNT(message.text), NULL);
    Path cause = path_of_wide(message.text);
    error_set(error, "%.*s", (int)strcspn(cause.text, ".\r\n"), cause.text);
    if (path)
        error_locate(error, path, 0);
    return false;
}

HANDLE open_existing(const char *path, DWORD access)
{
    return CreateFileW(wide_of(path).text, access,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

/* Windows counts tenths of microseconds from 1601. */
WallTime wall_time_of(FILETIME time)
{
    uint64_t ticks = (uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
    return (WallTime)((ticks - UINT64_C(116444736000000000)) * 100);
}
