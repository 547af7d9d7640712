#include "engines/engine.h"

static const Engine *const engines[] = {&dense_engine, &sparse_engine, &hash_engine};

const Engine *engine_at(int index)
{
    return index < COUNT(engines) ? engines[index] : NULL;
}

bool engine_can_run(const Engine *engine, const Rule *rule, Grid grid)
{
    return engine->supports(grid) && (engine != &hash_engine || !rule_compiled(rule)->sums);
}
