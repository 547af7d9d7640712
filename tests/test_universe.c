#include "life/soup.h"
#include "support/pictures.h"
#include "support/reference.h"

START_TEST(rules_are_read_in_every_spelling)
{
    const char *const cases[][2] = {
        {"B3/S23", "B3/S23"},    {"b36s32", "B36/S23"}, {"23/3", "B3/S23"},
        {"S23/B36", "B36/S23"},  {"B2/S", "B2/S"},      {"/2", "B2/S"},
        {"highlife", "B36/S23"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Rule rule;
        MUST(rule_parse(cases[i][0], &rule, &failure));
        RuleText text = rule_text(rule);
        ck_assert_str_eq(text.text, cases[i][1]);
    }
}
END_TEST

START_TEST(the_r_pentomino_settles_as_published)
{
    Universe *universe = universe_from_picture("Life", (Point){0}, ".OO/OO./.O.", tuning_default());
    MUST(universe_advance(universe, 1103, NULL, &failure));
    ck_assert_uint_eq(universe_census(universe).population.words[0], 116);
    ck_assert(!universe_facts(universe)->cramped);
    universe_destroy(universe);
}
END_TEST

START_TEST(reaching_the_edge_of_a_room_is_noticed)
{
    Universe *universe = universe_from_picture("Seeds", (Point){0}, "OO/../O..O", tuning_default());
    MUST(universe_advance(universe, 2100, NULL, &failure));
    ck_assert(universe_facts(universe)->cramped);
    universe_destroy(universe);
}
END_TEST

START_TEST(edits_between_steps_agree_with_the_reference)
{
    Random random = {1};
    Reference reference = reference_create(RULE_LIFE, (Grid){TOPOLOGY_TORUS, 131, 40}, (Rect){0});
    reference_scatter(&reference, reference.area, 35, &random);
    Universe *universe = reference_universe(&reference, tuning_default());
    for (int edit = 0; edit < 60; edit++) {
        Line line = {{random_between(&random, -90, 90), random_between(&random, -30, 30)},
                     {random_between(&random, -90, 90), random_between(&random, -30, 30)}};
        MUST(universe_paint_line(universe, line, edit % 2, &failure));
        for (Position i = 0; i < line_length(line); i++) {
            uint8_t *cell = reference_cell(&reference, line_cell(line, i));
            if (cell)
                *cell = edit % 2 == 1;
        }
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
            count += *reference_cell(reference, (Point){x, y});
    }
    return (int)DIVIDE_UP(255 * count, cells.width * cells.height);
}

START_TEST(a_zoomed_out_raster_holds_densities_and_hides_no_cell)
{
    Random random = {2};
    Reference reference = reference_create(RULE_LIFE, (Grid){TOPOLOGY_PLANE, 301, 203}, (Rect){0});
    reference_scatter(&reference, reference.area, 1, &random);
    reference_scatter(&reference, (Rect){-70, -70, 150, 90}, 70, &random);
    Universe *universe = reference_universe(&reference, tuning_default());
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
        ck_assert_msg(wrong == 0, "scale %d", scale);
    }
    raster_release(&raster);
    universe_destroy(universe);
    reference_release(&reference);
}
END_TEST

static uint64_t soup_population(Soup soup)
{
    World world = {soup_create(soup, SIZE_MAX, &failure), RULE_LIFE, .generation = 0};
    Universe *universe = universe_create(&world, tuning_default(), &failure);
    MUST(universe);
    Census census = universe_census(universe);
    ck_assert(rect_covers(soup.area, census.bounds));
    universe_destroy(universe);
    world_release(&world);
    return census.population.words[0];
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
    World world = {.rule = RULE_LIFE, .grid = {TOPOLOGY_TORUS, 8, 8}, .generation = WIDE_LIMIT - 1};
    Universe *universe = universe_create(&world, tuning_default(), &failure);
    ck_assert(!universe_advance(universe, 2, NULL, &failure));
    assert_contains(failure.message, "2^124");
    assert_wide_eq(universe_facts(universe)->generation, WIDE_LIMIT - 1);
    universe_destroy(universe);
}
END_TEST

int main(void)
{
    return RUN_SUITE(
        "universe", rules_are_read_in_every_spelling, the_r_pentomino_settles_as_published,
        reaching_the_edge_of_a_room_is_noticed, edits_between_steps_agree_with_the_reference,
        a_zoomed_out_raster_holds_densities_and_hides_no_cell, a_soup_has_the_density_asked_for,
        a_soup_comes_from_splitmix64, the_generation_never_wraps);
}
