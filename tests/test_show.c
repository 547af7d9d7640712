/* A day of the screensaver, on a clock that the test moves. */
#include "screensaver/show.h"
#include "support/reference.h"

#include <malloc.h>

static const Size SCREEN = {640, 360};

static Raster raster_of(Universe *universe, Rect cells)
{
    Raster raster = {0};
    MUST(universe_rasterise(universe,
                            (View){{cells.x, cells.y}, 0, (int)cells.width, (int)cells.height},
                            &raster, &failure));
    return raster;
}

/* The director goes by populations, and this by cells: 60 generations on, all of them are either
 * where they were, or where a glider or a c/2 ship would have taken them. */
static bool is_spent(const World *world)
{
    const int moves[][2] = {{0, 0},  {15, 15}, {15, -15}, {-15, 15}, {-15, -15},
                            {30, 0}, {-30, 0}, {0, 30},   {0, -30}};
    bool wraps = grid_is_finite(world->grid);
    Rect bounds = world_bounds(world);
    Rect area = wraps
                    ? grid_area(world->grid)
                    : (Rect){bounds.x - 60, bounds.y - 60, bounds.width + 120, bounds.height + 120};
    Universe *universe = universe_create(world, engine_options_default(), &failure);
    Raster before = raster_of(universe, area);
    MUST(universe_advance(universe, 60, NULL, &failure));
    Raster after = raster_of(universe, area);

    int width = (int)area.width;
    int height = (int)area.height;
    bool is_explained = true;
    for (int i = 0; i < width * height && is_explained; i++) {
        is_explained = !after.samples[i];
        for (int j = 0; j < COUNT(moves) && !is_explained; j++)
            is_explained = before.samples[(i / width + moves[j][1] + height) % height * width +
                                          (i % width + moves[j][0] + width) % width];
    }
    raster_release(&before);
    raster_release(&after);
    universe_destroy(universe);
    return is_explained;
}

static bool has_cells_in_view(const Layer *layer)
{
    const Raster *shades = &layer->cell_colours->shading.shades;
    Rect seen = rect_intersection(camera_cells(&layer->camera), view_cells(shades->view));
    for (Position y = seen.y; y < seen.y + seen.height; y++) {
        const uint8_t *row = raster_at(shades, (Point){seen.x, y});
        for (int x = 0; x < (int)seen.width; x++) {
            if (row[x] >= SHADE_NEWBORN)
                return true;
        }
    }
    return false;
}

typedef struct {
    int scenes[SCENE_KINDS];
    int ended_early;
} SceneCounts;

/* What is spent stays spent, so one look, ten seconds before a scene has faded out, tells all. */
static void watch(ShowSetup setup, int seconds, SceneCounts *tally)
{
    Show *show = show_create(&setup, &failure);
    Scene last = {.kind = SCENE_KINDS};
    int began = 0;
    for (int now = 0; now < seconds; now++) {
        MUST(show_update(show, SCREEN, now, &failure));
        const Scene *scene = show_scene(show);
        if (scene->universe != last.universe) {
            ck_assert(scene->kind != last.kind && strcmp(scene->title.text, last.title.text) != 0);
            ck_assert_msg(now == 0 || (now - began >= 3 && now - began <= last.length), "%d s",
                          now - began);
            tally->scenes[scene->kind]++;
            last = *scene;
            began = now;
        }
        Layer layers[2];
        int count = show_layers(show, layers);
        ck_assert_msg(has_cells_in_view(&layers[count - 1]), "%s is blank", scene->title.text);
        ck_assert(now < 2 || layers[0].opacity + (count > 1 ? layers[1].opacity : 0) >= 1);

        if (scene->kind <= SCENE_METHUSELAH && now - began == (int)scene->length - 10) {
            World world;
            MUST(universe_capture(scene->universe, &world, &failure));
            ck_assert_msg(!is_spent(&world), "%s is spent, with seed %d at %d s", scene->title.text,
                          (int)setup.seed, now);
            tally->ended_early += scene->length < 30;
            world_release(&world);
        }
    }
    show_destroy(show);
}

static ShowSetup setup_for(uint64_t seed, double rate)
{
    return (ShowSetup){seed, rule_life(), rate, engine_options_default(), .theme = NULL};
}

START_TEST(a_day_of_scenes_is_never_stale_blank_or_repetitive)
{
    SceneCounts tally = {0};
    for (uint64_t seed = 1; seed <= 24; seed++)
        watch(setup_for(seed, seed % 8 == 0 ? 120 : seed == 1 ? 2 : 0), 3600, &tally);
    for (int kind = 0; kind < SCENE_KINDS; kind++)
        ck_assert_int_gt(tally.scenes[kind], 100);
    ck_assert_int_gt(tally.ended_early, 30);
}
END_TEST

START_TEST(the_judge_knows_ash_from_chaos)
{
    Random random = {1};
    Reference soup =
        reference_create(rule_life(), (Grid){TOPOLOGY_TORUS, 70, .height = 70}, (Rect){0});
    reference_scatter(&soup, soup.area, 35, &random);
    Universe *universe = reference_universe(&soup, engine_options_default());
    for (int is_old = 0; is_old < 2; is_old++) {
        World world;
        MUST(universe_advance(universe, is_old ? 50000 : 100, NULL, &failure) &&
             universe_capture(universe, &world, &failure));
        ck_assert(is_spent(&world) == is_old);
        world_release(&world);
    }
    universe_destroy(universe);
    reference_release(&soup);
}
END_TEST

/* Under a sanitizer the C library's count stays at 0, and the leak checker does this job. */
START_TEST(memory_is_flat)
{
    ShowSetup setup = setup_for(5, 0);
    Show *show = show_create(&setup, &failure);
    size_t peaks[2] = {0};
    for (int now = 0; now < 4 * 3600; now++) {
        MUST(show_update(show, SCREEN, now, &failure));
        struct mallinfo2 heap = mallinfo2();
        peaks[now >= 3600] = MAX(peaks[now >= 3600], heap.uordblks + heap.hblkhd);
    }
    ck_assert_uint_le(peaks[1], peaks[0] + MEGABYTE / 2);
    show_destroy(show);
}
END_TEST

static uint64_t fingerprint(ShowSetup setup)
{
    Show *show = show_create(&setup, &failure);
    uint64_t print = 0;
    for (int now = 0; now < 300; now++) {
        MUST(show_update(show, SCREEN, now, &failure));
        print = 31 * print + universe_extent(show_scene(show)->universe).population.words[0];
        const UniverseInfo *info = universe_info(show_scene(show)->universe);
        ck_assert(rule_equal(info->rule, setup.rule));
        ck_assert(setup.rate == 0 || show_scene(show)->rate == setup.rate);
    }
    show_destroy(show);
    return print;
}

START_TEST(a_seed_repeats_a_show_and_the_rule_and_speed_are_as_asked)
{
    ShowSetup setup = setup_for(7, 10);
    ck_assert_uint_eq(fingerprint(setup), fingerprint(setup));
    ck_assert_uint_ne(fingerprint(setup), fingerprint(setup_for(8, 10)));
    ShowSetup other = setup;
    other.rule = rule_named("Star Wars");
    ck_assert_uint_ne(fingerprint(setup), fingerprint(other));
}
END_TEST

int main(int argc, char **argv)
{
    if (argc > 1)
        return RUN_SUITE(argv[1], a_day_of_scenes_is_never_stale_blank_or_repetitive);
    return RUN_SUITE("show", the_judge_knows_ash_from_chaos, memory_is_flat,
                     a_seed_repeats_a_show_and_the_rule_and_speed_are_as_asked);
}
