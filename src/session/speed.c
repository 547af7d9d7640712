#include "session/speed.h"

#include <math.h>

static const double ladder[] = {1,   2,   4,   8,    15,   30,   60,    120,
                                200, 400, 800, 1500, 3000, 6000, 12000, INFINITY};

Speed speed_faster(Speed speed)
{
    for (int i = 0; i < COUNT(ladder); i++) {
        if (ladder[i] > speed.rate)
            return (Speed){.rate = ladder[i]};
    }
    return speed;
}

Speed speed_slower(Speed speed)
{
    for (int i = COUNT(ladder) - 1; i >= 0; i--) {
        if (ladder[i] < speed.rate)
            return (Speed){.rate = ladder[i]};
    }
    return speed;
}

bool speed_equal(Speed a, Speed b)
{
    return a.rate == b.rate;
}
