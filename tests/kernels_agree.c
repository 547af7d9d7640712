/* Compares each kernel with the portable one, which the other tests hold to the reference. It needs
 * only the C library, so it can be cross-built and run under an emulator. */
#include "base/random.h"
#include "life/soup.h"
#include "life/universe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TRIALS = 200 };

static bool run(const World *world, const Kernel *kernel, Rect cells, Raster *raster, Error *error)
{
    Tuning tuning = tuning_default();
    tuning.kernel = kernel;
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
    World world = {.rule = RULE_LIFE};
    world.grid =
        (Grid){trial % 2 ? TOPOLOGY_TORUS : TOPOLOGY_PLANE, (int)cells.width, (int)cells.height};
    if (trial % 4 >= 2)
        world.rule = (Rule){random_next(&random) & 0x1FE, random_next(&random) & 0x1FF};

    Error error = {"the cells differ"};
    Raster ours = {0};
    Raster portable = {0};
    world.pattern = soup_create((Soup){cells, 0.4, random_next(&random)}, SIZE_MAX, &error);
    bool same = world.pattern && run(&world, kernel, cells, &ours, &error) &&
                run(&world, kernel_find("portable"), cells, &portable, &error) &&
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
