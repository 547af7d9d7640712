#include "engines/engine.h"

static const Engine *const engines[] = {&dense_engine, &sparse_engine, &hash_engine};

const Engine *engine_at(int index)
{
    return index < COUNT(engines) ? engines[index] : NULL;
}
