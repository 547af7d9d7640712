/* Compares each kernel with the portable one, which the other tests hold to the reference. It needs
 * only the C library, so it can be cross-built and run under an emulator. */
#include "base/random.h"
#include "life/soup.h"
#include "life/universe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TRIALS = 200 };

static const char *const rules[] = {"B3/S23", "B3678/S34678", "B3/S2-i34q", "345/2/4", "B013/S2"};

static bool run(const World *world, Tuning tuning, Rect cells, Raster *raster, Error *error)
{
    View view = {{cells.x, cells.y}, 0, (int)cells.width, (int)cells.height};
    Universe *universe = universe_create(world, tuning, error);
    bool ran = universe && universe_advance(universe, 21, NULL, error) &&
               universe_rasterise(universe, view, raster, error);
    universe_destroy(universe);
    return ran;
}

static bool agrees(const Kernel *kernel, int trial)
{
    Random random = {(uint64_t)trial};
    Rect cells = rect_centred(1 + random_next(&random) % 700, 1 + random_next(&random) % 60);
    Tuning tuning = {engine_at(trial % 3), kernel, 1, 100 * MEGABYTE};
    Tuning plain = {tuning.engine, kernel_find("portable"), 1, tuning.memory};
    World world = {0};
    if (tuning.engine == &dense_engine)
        world.grid = (Grid){trial % 2 ? TOPOLOGY_TORUS : TOPOLOGY_PLANE, (int)cells.width,
                            .height = (int)cells.height};

    Error error = {"the cells differ"};
    Raster ours = {0};
    Raster portable = {0};
    world.pattern = soup_create((Soup){cells, 0.4, random_next(&random)}, SIZE_MAX, &error);
    bool same = world.pattern && rule_parse(rules[trial % COUNT(rules)], &world.rule, &error) &&
                run(&world, tuning, cells, &ours, &error) &&
                run(&world, plain, cells, &portable, &error) &&
                memcmp(ours.samples, portable.samples, (size_t)(cells.width * cells.height)) == 0;
    if (!same)
        printf("%s, trial %d: %s\n", kernel->name, trial, error.message);
    raster_release(&ours);
    raster_release(&portable);
    world_release(&world);
    return same;
}

int main(void)
{
    int failures = 0;
    for (int i = 1; kernel_name(i); i++) {
        const Kernel *kernel = kernel_find(kernel_name(i));
        if (!kernel)
            continue;
        int agreed = 0;
        for (int trial = 0; trial < TRIALS; trial++)
            agreed += agrees(kernel, trial);
        printf("%s agrees with portable in %d of %d trials\n", kernel->name, agreed, TRIALS);
        failures += TRIALS - agreed;
    }
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
