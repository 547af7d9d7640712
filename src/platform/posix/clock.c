#include "platform/clock.h"

#include <time.h>

Seconds machine_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Seconds)now.tv_sec + (Seconds)now.tv_nsec * 1e-9;
}

WallTime wall_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return now.tv_sec * WALL_TIME_SECOND + now.tv_nsec;
}

Phrase wall_time_text(WallTime time, TimeStyle style)
{
    Phrase text = {""};
    time_t seconds = (time_t)(time / WALL_TIME_SECOND);
    struct tm parts;
    if (localtime_r(&seconds, &parts))
        strftime(text.text, sizeof text.text,
                 style == TIME_FOR_FILE_NAME ? "%Y%m%d-%H%M%S" : "%e %b %Y, %H:%M", &parts);
    return text;
}
