#include "platform/clock.h"

#include "platform/windows/system.h"

#include <time.h>

Seconds machine_time(void)
{
    LARGE_INTEGER ticks;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return (Seconds)ticks.QuadPart / (Seconds)rate.QuadPart;
}

WallTime wall_time(void)
{
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    return wall_time_of(now);
}

Phrase wall_time_text(WallTime time, TimeStyle style)
{
    Phrase text = {""};
    time_t seconds = (time_t)(time / WALL_TIME_SECOND);
    struct tm parts;
    if (localtime_s(&parts, &seconds) == 0)
        strftime(text.text, sizeof text.text,
                 style == TIME_FOR_FILE_NAME ? "%Y%m%d-%H%M%S" : "%d %b %Y, %H:%M", &parts);
    return text;
}
