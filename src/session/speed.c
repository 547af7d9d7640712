#include "session/speed.h"

#include "base/parse.h"

#include <math.h>

enum {
    STRIDES_A_SECOND = 60,
    FLAT_OUT_STRIDE = 256,
    LEAST_LEAP = 12,
    MOST_LEAP = 100,
    LEAP_RUNG = 2
};

static const double ladder[] = {1,   2,    4,    8,    15,    30,    60,    120,   200,     400,
                                800, 1500, 3000, 6000, 12000, 24000, 48000, 96000, INFINITY};

static Speed leaps_of(int leap)
{
    return (Speed){.rate = ldexp(STRIDES_A_SECOND, leap), .leap = leap};
}

bool speed_parse(const char *text, double *rate, Error *error)
{
    if (!same_name(text, "max"))
        return parse_real(text, "", 1, 1e9, rate, error) ||
               FAIL(error, "'%s' is neither max nor a number from 1 to 1e9", text);
    *rate = INFINITY;
    return true;
}

Speed speed_faster(Speed speed, double achieved)
{
    if (speed.leap > 0)
        return leaps_of(MIN(speed.leap + LEAP_RUNG, MOST_LEAP));
    for (int i = 0; i < COUNT(ladder); i++) {
        if (ladder[i] > speed.rate)
            return (Speed){.rate = ladder[i]};
    }
    int leap = LEAST_LEAP;
    while (leaps_of(leap).rate * (double)speed_step(speed) <= achieved && leap < MOST_LEAP)
        leap += LEAP_RUNG;
    return leaps_of(leap);
}

Speed speed_slower(Speed speed)
{
    if (speed.leap > 0)
        return speed.leap > LEAST_LEAP ? leaps_of(speed.leap - LEAP_RUNG)
                                       : (Speed){.rate = INFINITY};
    for (int i = COUNT(ladder) - 1; i >= 0; i--) {
        if (ladder[i] < speed.rate)
            return (Speed){.rate = ladder[i]};
    }
    return speed;
}

double speed_share(Speed speed)
{
    int rung = 0;
    while (ladder[rung] < speed.rate)
        rung++;
    return (double)rung / (COUNT(ladder) - 1);
}

Speed speed_at(double share)
{
    return (Speed){.rate = ladder[lround(CLAMP(share, 0, 1) * (COUNT(ladder) - 1))]};
}

Generation speed_stride(Speed speed)
{
    double steps = isinf(speed.rate) ? FLAT_OUT_STRIDE / (double)speed_step(speed)
                                     : speed.rate / STRIDES_A_SECOND;
    Generation at_once = (Generation)1 << MAX(ilogb(steps), 0);
    return speed_step(speed) * MIN(at_once, WIDE_LIMIT / speed_step(speed));
}
