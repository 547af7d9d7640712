#include "cells/soup.h"
#include "support/pictures.h"
#include "support/reference.h"

#include <math.h>

START_TEST(edits_between_steps_agree_with_the_reference)
{
    Random random = {1};
    Reference reference =
        reference_create(rule_life(), (Grid){TOPOLOGY_TORUS, 131, .height = 40}, (Rect){0});
    reference_scatter(&reference, reference.area, 35, &random);
    Universe *universe = reference_universe(&reference, engine_options_default());
    for (int edit = 0; edit < 60; edit++) {
        Line line = {{random_between(&random, -90, 90), random_between(&random, -30, 30)},
                     {random_between(&random, -90, 90), random_between(&random, -30, 30)}};
        MUST(universe_paint_line(universe, line, edit % 2, &failure));
        reference_paint_line(&reference, line, edit % 2);
        MUST(universe_advance(universe, edit % 3, NULL, &failure));
        reference_advance(&reference, edit % 3);
        assert_universe_matches(universe, &reference, "after an edit");
    }
    universe_destroy(universe);
    reference_release(&reference);
}
END_TEST

static int expected_density(const Reference *reference, Rect cells)
{
    Rect live = rect_intersection(cells, reference->area);
    Wide count = 0;
    for (Position y = live.y; y < live.y + live.height; y++) {
        for (Position x = live.x; x < live.x + live.width; x++)
            count += *reference_cell(reference, (Point){x, y}) != 0;
    }
    return density_of((double)count, __builtin_ctzll((uint64_t)cells.width));
}

static void check_densities(const Engine *engine, Grid grid, const Rule *rule)
{
    Random random = {2};
    Reference reference = reference_create(rule, grid, rect_centred(301, 203));
    reference_scatter(&reference, reference.area, 1, &random);
    reference_scatter(&reference, (Rect){-70, -70, 150, 90}, 70, &random);
    EngineOptions engine_options = engine_options_default();
    engine_options.engine = engine;
    Universe *universe = reference_universe(&reference, engine_options);
    Raster raster = {0};
    for (int trial = 0; trial < 40; trial++) {
        int scale = 1 + trial % 10;
        int reach = 200 >> scale;
        View view = {
            {random_between(&random, -reach - 2, 0), random_between(&random, -reach - 2, 0)},
            scale,
            random_between(&random, 1, 2 * reach + 4),
            random_between(&random, 1, 2 * reach + 4)};
        MUST(universe_rasterise(universe, view, &raster, &failure));
        int wrong = 0;
        for (int i = 0; i < view.width * view.height; i++) {
            View one = {
                {view.origin.x + i % view.width, view.origin.y + i / view.width}, scale, 1, 1};
            wrong += raster.samples[i] != expected_density(&reference, view_cells(one));
        }
        ck_assert_msg(wrong == 0, "%s, scale %d", engine->name, scale);
    }
    raster_release(&raster);
    universe_destroy(universe);
    reference_release(&reference);
}

START_TEST(a_zoomed_out_raster_holds_densities_and_hides_no_cell)
{
    const Rule *rules[] = {rule_life(), rule_named("Star Wars")};
    for (int i = 0; i < COUNT(rules); i++) {
        check_densities(&dense_engine, (Grid){TOPOLOGY_PLANE, 301 - i, .height = 203}, rules[i]);
        check_densities(&sparse_engine, (Grid){0}, rules[i]);
        check_densities(&hash_engine, (Grid){0}, rules[i]);
    }
    for (int scale = 1; scale <= 120; scale++) {
        ck_assert_int_eq(density_of(0, scale), 0);
        ck_assert_int_eq(density_of(1, scale), 1);
        ck_assert_int_eq(density_of(ldexp(1, 2 * scale), scale), 255);
    }
}
END_TEST

static uint64_t soup_population(Soup soup)
{
    World world = {soup_create(soup, SIZE_MAX, &failure), rule_life(), .generation = 0};
    Universe *universe = universe_create(&world, engine_options_default(), &failure);
    MUST(universe);
    Extent extent = universe_extent(universe);
    ck_assert(rect_covers(soup.area, extent.bounds));
    universe_destroy(universe);
    world_release(&world);
    return extent.population.words[0];
}

START_TEST(a_soup_has_the_density_asked_for)
{
    Rect area = rect_centred(1000, 1000);
    ck_assert_uint_eq(soup_population((Soup){area, 0, 1}), 0);
    ck_assert_uint_eq(soup_population((Soup){area, 1, 1}), 1000000);
    /* Four standard deviations. */
    ck_assert_double_eq_tol((double)soup_population((Soup){area, 0.37, 1}), 370000, 2000);
}
END_TEST

START_TEST(a_soup_comes_from_splitmix64)
{
    /* The generator's published first outputs for the seed 1234567. */
    Pattern *soup = soup_create((Soup){{0, 0, 64, 2}, 0.5, 1234567}, SIZE_MAX, &failure);
    const Block *block = pattern_block(soup, 0, 0, &failure);
    ck_assert_uint_eq(block->rows[0], 6457827717110365317);
    ck_assert_uint_eq(block->rows[1], 3203168211198807973);
    pattern_destroy(soup);
}
END_TEST

START_TEST(the_generation_never_wraps)
{
    World world = {.rule = rule_life(),
                   .grid = {TOPOLOGY_TORUS, 8, .height = 8},
                   .generation = WIDE_LIMIT - 1};
    Universe *universe = universe_create(&world, engine_options_default(), &failure);
    ck_assert(!universe_advance(universe, 2, NULL, &failure));
    assert_contains(failure.message, "2^124");
    assert_wide_eq(universe_info(universe)->generation, WIDE_LIMIT - 1);
    universe_destroy(universe);
}
END_TEST

int main(void)
{
    return RUN_SUITE("universe", edits_between_steps_agree_with_the_reference,
                     a_zoomed_out_raster_holds_densities_and_hides_no_cell,
                     a_soup_has_the_density_asked_for, a_soup_comes_from_splitmix64,
                     the_generation_never_wraps);
}
