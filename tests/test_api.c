#include "biota/biota.h"

#include "support/suite.h"

START_TEST(a_program_can_draw_run_save_and_reopen)
{
    BiotaError error;
    BiotaUniverse *universe = biota_parse("x = 0, y = 0, rule = B3/S23:T20,20\n!", &error);
    ck_assert_ptr_nonnull(universe);
    for (int x = -1; x <= 1; x++)
        ck_assert(biota_set_cell(universe, x, 0, 1, &error));
    ck_assert(biota_advance(universe, 1001, &error));
    ck_assert(biota_save(universe, "blinker.rle", &error));
    biota_free(universe);

    universe = biota_open("blinker.rle", NULL);
    BiotaNumber generation = biota_generation(universe);
    BiotaNumber population = biota_population(universe);
    ck_assert_str_eq(generation.digits, "1001");
    ck_assert_str_eq(population.digits, "3");
    int state;
    ck_assert(biota_get_cell(universe, 0, -1, &state, &error) && state == 1);
    ck_assert(biota_get_cell(universe, -1, 0, &state, &error) && state == 0);
    ck_assert(!biota_set_cell(universe, 10, 0, 1, &error));
    assert_contains(error.message, "off the grid");
    biota_free(universe);
}
END_TEST

START_TEST(a_failure_says_why)
{
    BiotaError error;
    ck_assert_ptr_null(biota_open("missing.rle", &error));
    ck_assert_str_eq(error.message, "missing.rle: No such file or directory");
    ck_assert_ptr_null(biota_parse("no pattern", NULL));
}
END_TEST

START_TEST(a_warning_can_be_read)
{
    write_file("cut.rle", "x = 3, y = 3, rule = B36/S23\nbo$2bo");
    BiotaUniverse *universe = biota_open("cut.rle", NULL);
    assert_contains(biota_warning(universe), "cut.rle: there is no closing '!'");
    ck_assert(biota_save(universe, "whole.rle", NULL));
    ck_assert_ptr_null(biota_warning(universe));
    ck_assert(biota_save(universe, "whole.cells", NULL));
    assert_contains(biota_warning(universe), "no place for the rule");
    biota_free(universe);
}
END_TEST

int main(void)
{
    return RUN_SUITE("api", a_program_can_draw_run_save_and_reopen, a_failure_says_why,
                     a_warning_can_be_read);
}
