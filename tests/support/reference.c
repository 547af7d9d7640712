#include "support/reference.h"

Reference reference_create(Rule rule, Grid grid, Rect area)
{
    Reference reference = {rule, grid, grid_is_bounded(grid) ? grid_area(grid) : area, NULL};
    reference.cells = calloc((size_t)(reference.area.width * reference.area.height), 1);
    ck_assert_ptr_nonnull(reference.cells);
    return reference;
}

void reference_release(Reference *reference)
{
    free(reference->cells);
}

uint8_t *reference_cell(const Reference *reference, Point cell)
{
    Rect area = reference->area;
    if (!rect_has(area, cell))
        return NULL;
    return &reference->cells[(cell.y - area.y) * area.width + (cell.x - area.x)];
}

void reference_scatter(Reference *reference, Rect rect, int percent, Random *random)
{
    for (Position y = rect.y; y < rect.y + rect.height; y++) {
        for (Position x = rect.x; x < rect.x + rect.width; x++)
            *reference_cell(reference, (Point){x, y}) = random_between(random, 1, 100) <= percent;
    }
}

static int count_neighbours(const uint8_t *cells, int width, int height, bool wraps, int x, int y)
{
    int count = 0;
    for (int down = -1; down <= 1; down++) {
        for (int right = -1; right <= 1; right++) {
            int column = x + right;
            int row = y + down;
            bool outside = column < 0 || column >= width || row < 0 || row >= height;
            if ((right == 0 && down == 0) || (outside && !wraps))
                continue;
            if (outside) {
                column = (column + width) % width;
                row = (row + height) % height;
            }
            count += cells[row * width + column];
        }
    }
    return count;
}

void reference_advance(Reference *reference, int generations)
{
    int width = (int)reference->area.width;
    int height = (int)reference->area.height;
    bool wraps = reference->grid.topology == TOPOLOGY_TORUS;
    Rule rule = reference->rule;
    Reference before = reference_create(rule, reference->grid, reference->area);
    for (; generations > 0; generations--) {
        memcpy(before.cells, reference->cells, (size_t)width * (size_t)height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int neighbours = count_neighbours(before.cells, width, height, wraps, x, y);
                int counts = before.cells[y * width + x] ? rule.survival : rule.birth;
                reference->cells[y * width + x] = counts >> neighbours & 1;
            }
        }
    }
    reference_release(&before);
}

Census reference_census(const Reference *reference)
{
    Census census = {0};
    Rect area = reference->area;
    for (Position y = area.y; y < area.y + area.height; y++) {
        for (Position x = area.x; x < area.x + area.width; x++) {
            if (*reference_cell(reference, (Point){x, y})) {
                census.population.words[0]++;
                census.bounds = rect_union(census.bounds, (Rect){x, y, 1, 1});
            }
        }
    }
    return census;
}

World reference_world(const Reference *reference)
{
    Rect area = reference->area;
    World world = {.rule = reference->rule, .grid = reference->grid};
    world.pattern = pattern_create((Point){area.x, area.y}, SIZE_MAX, &failure);
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            if (reference->cells[y * area.width + x])
                pattern_block(world.pattern, x / 64, y / 64, &failure)->rows[y % 64] |= UINT64_C(1)
                                                                                        << x % 64;
        }
    }
    return world;
}

Universe *reference_universe(const Reference *reference, Tuning tuning)
{
    World world = reference_world(reference);
    Universe *universe = universe_create(&world, tuning, &failure);
    world_release(&world);
    MUST(universe);
    return universe;
}

typedef struct {
    const Reference *reference;
    uint64_t shared, extra;
} Comparison;

static void compare_block(void *context, Point corner, const Block *block)
{
    Comparison *comparison = context;
    for (int y = 0; y < BLOCK_SIDE; y++) {
        for (uint64_t bits = block->rows[y]; bits; bits &= bits - 1) {
            Point cell = {corner.x + __builtin_ctzll(bits), corner.y + y};
            const uint8_t *expected = reference_cell(comparison->reference, cell);
            ++*(expected && *expected ? &comparison->shared : &comparison->extra);
        }
    }
}

void assert_pattern_matches(const Pattern *pattern, const Reference *reference, const char *context)
{
    Comparison comparison = {.reference = reference};
    pattern_visit(pattern, compare_block, &comparison);
    long missing = (long)(reference_census(reference).population.words[0] - comparison.shared);
    ck_assert_msg(missing == 0 && comparison.extra == 0, "%s: %ld cells missing and %ld extra",
                  context, missing, (long)comparison.extra);
}

void assert_universe_matches(Universe *universe, const Reference *reference, const char *context)
{
    World world;
    MUST(universe_capture(universe, &world, &failure));
    assert_pattern_matches(world.pattern, reference, context);
    world_release(&world);

    Census expected = reference_census(reference);
    Census actual = universe_census(universe);
    ck_assert_msg(memcmp(&actual.population, &expected.population, sizeof(Population)) == 0,
                  "%s: wrong population", context);
    ck_assert_msg(rect_equal(actual.bounds, expected.bounds), "%s: wrong bounds", context);

    Rect area = reference->area;
    Raster raster = {0};
    View view = {{area.x, area.y}, 0, (int)area.width, (int)area.height};
    MUST(universe_rasterise(universe, view, &raster, &failure));
    ck_assert_msg(memcmp(raster.samples, reference->cells, (size_t)(area.width * area.height)) == 0,
                  "%s: wrong raster", context);
    raster_release(&raster);
}

Rule random_rule(Random *random)
{
    return (Rule){(uint16_t)(random_next(random) & 0x1FE), (uint16_t)(random_next(random) & 0x1FF)};
}

extern const Kernel kernel_emulated;

const Kernel *kernel_to_test(int index)
{
    for (int i = 0; kernel_name(i); i++) {
        if (kernel_find(kernel_name(i)) && index-- == 0)
            return kernel_find(kernel_name(i));
    }
    return index == 0 ? &kernel_emulated : NULL;
}
