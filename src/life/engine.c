#include "life/engine.h"

#include "life/dense/dense.h"

static const Engine *const engines[] = {&dense_engine};

const Engine *engine_at(int index)
{
    return index < COUNT(engines) ? engines[index] : NULL;
}
