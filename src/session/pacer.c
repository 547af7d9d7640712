#include "session/pacer.h"

#include <math.h>

static const Seconds BATCH_TIME = 0.004;
static const Seconds MEASURING_TIME = 0.5;
/* A longer delay is written off, or the run would race to catch up after it. */
static const Seconds LONGEST_DEBT = 0.25;

enum { MAX_BATCH = 1 << 20, FLAT_OUT_STRIDE = 1024 };

void pacer_start(Pacer *pacer, Speed speed, Seconds now)
{
    *pacer = (Pacer){.speed = speed, .since = now, .batch = 1, .measured_since = now};
}

Generation pacer_due(Pacer *pacer, Seconds now)
{
    double rate = pacer->speed.rate;
    if (isinf(rate))
        return pacer->batch;
    pacer->since = MAX(pacer->since, now - LONGEST_DEBT - 1 / rate);
    Generation owed = (Generation)((now - pacer->since) * rate + 1e-6);
    return CLAMP(owed, 0, pacer->batch);
}

void pacer_record(Pacer *pacer, Generation count, Seconds began, Seconds ended)
{
    pacer->since += (double)count / pacer->speed.rate;

    if (ended - began > 2 * BATCH_TIME)
        pacer->batch = MAX(count / 2, 1);
    else if (ended - began < BATCH_TIME && count == pacer->batch)
        pacer->batch = MIN(2 * count, MAX_BATCH);

    pacer->measured_generations += (double)count;
    if (ended - pacer->measured_since >= MEASURING_TIME) {
        pacer->achieved = pacer->measured_generations / (ended - pacer->measured_since);
        pacer->measured_generations = 0;
        pacer->measured_since = ended;
    }
}

Seconds pacer_next(const Pacer *pacer)
{
    /* At high speeds, waking for each generation would cost more than computing it. */
    return pacer->since + MAX(1 / pacer->speed.rate, BATCH_TIME);
}

Generation pacer_stride(const Pacer *pacer)
{
    return isinf(pacer->speed.rate) ? FLAT_OUT_STRIDE : (Generation)MAX(pacer->speed.rate / 60, 1);
}
