/* Playing, from events to cells. */
#include "support/desk.h"
#include "ui/panels.h"

#include <math.h>

static void open_on(const char *rule, const char *picture)
{
    desk_open(universe_from_picture(rule, (Point){0}, picture, tuning_default()), 800, 600, 1);
}

static void drag(Spot from, Spot to)
{
    desk_send((Event){EVENT_PRESS, .spot = from});
    desk_send((Event){EVENT_MOVE, .spot = to});
    desk_send((Event){EVENT_RELEASE, .spot = to});
}

static long generation(void)
{
    return (long)desk.ui->frame.facts.generation;
}

START_TEST(five_clicks_draw_a_glider_that_comes_round_the_torus)
{
    open_on("B3/S23:T20,20", "");
    const int cells[][2] = {{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};
    for (int i = 0; i < COUNT(cells); i++)
        desk_click(desk_spot(cells[i][0], cells[i][1]));
    ck_assert_str_eq(desk_picture(), GLIDER);
    for (int i = 0; i < 60; i++)
        desk_key("N");
    ck_assert_str_eq(desk_picture(), GLIDER);
    assert_rect_is(desk.ui->frame.census.bounds, -5, -5, 3, 3);
    desk_close();
}
END_TEST

START_TEST(a_drag_draws_or_erases_by_the_cell_it_began_on)
{
    open_on("B3/S23:T20,20", "");
    desk_send((Event){EVENT_PRESS, .spot = desk_spot(0, 0)});
    desk_send((Event){EVENT_MOVE, .spot = desk_spot(6, 0)});
    desk_send((Event){EVENT_RELEASE, .spot = desk_spot(0, 0)});
    ck_assert_str_eq(desk_picture(), "OOOOOOO");
    drag(desk_spot(2, 0), desk_spot(4, 0));
    ck_assert_str_eq(desk_picture(), "OO...OO");
    desk_close();
}
END_TEST

START_TEST(time_waits_for_a_stroke_and_owes_nothing_after_it)
{
    open_on("B3/S23:T20,20", GLIDER);
    desk_key("Space");
    desk_send((Event){EVENT_PRESS, .spot = desk_spot(-5, -5)});
    desk_wait(2, 0.1);
    ck_assert_int_eq(generation(), 0);
    desk_send((Event){.kind = EVENT_BLUR});
    desk_wait(1, 0.1);
    ck_assert_int_eq(generation(), 15);
    desk_close();
}
END_TEST

START_TEST(speed_does_not_depend_on_the_frame_rate)
{
    const Seconds frames[] = {1.0 / 144, 1.0 / 60, 1.0 / 10};
    for (int i = 0; i < COUNT(frames); i++) {
        open_on("B3/S23:T20,20", GLIDER);
        desk_key("+");
        desk_key("Space");
        desk_wait(4, frames[i]);
        ck_assert_int_eq(generation(), 120);
        desk_close();
    }
}
END_TEST

START_TEST(speeds_go_from_one_to_flat_out_by_at_most_double)
{
    Speed speed = {.rate = 1};
    ck_assert(speed_equal(speed_slower(speed), speed));
    for (; speed.rate < 10000; speed = speed_faster(speed)) {
        ck_assert(speed_faster(speed).rate > speed.rate);
        ck_assert(speed_faster(speed).rate <= 2 * speed.rate);
        ck_assert(speed_equal(speed_slower(speed_faster(speed)), speed));
    }
    ck_assert(isinf(speed_faster(speed).rate));
}
END_TEST

START_TEST(restart_goes_back_to_what_was_drawn)
{
    open_on("B3/S23:T20,20", "OO");
    desk_click(desk_spot(2, 0));
    desk_key("N");
    desk_key("W");
    desk_click(desk_spot(5, 5));
    desk_key("R");
    ck_assert_str_eq(desk_picture(), "OOO");
    ck_assert_int_eq(generation(), 0);
    ck_assert_int_eq(desk.ui->frame.facts.grid.topology, TOPOLOGY_PLANE);
    desk_close();
}
END_TEST

START_TEST(soup_and_clear_replace_the_cells)
{
    open_on("B3/S23:T40,40", GLIDER);
    desk_key("S");
    Population first = desk.ui->frame.census.population;
    ck_assert_double_eq_tol((double)first.words[0], 800, 100);
    ck_assert_str_eq(ui_title(desk.ui), "Soup (paused) - Biota");
    desk_key("S");
    ck_assert_uint_ne(desk.ui->frame.census.population.words[0], first.words[0]);
    desk_key("Space");
    ck_assert_str_eq(ui_title(desk.ui), "Soup - Biota");
    desk_key("Delete");
    ck_assert_str_eq(desk_picture(), "");
    ck_assert_str_eq(ui_title(desk.ui), "Untitled (paused) - Biota");
    desk_close();
}
END_TEST

START_TEST(a_dropped_file_opens_fitted_and_paused_and_a_bad_one_changes_nothing)
{
    open_on("B3/S23:T20,20", "OO/OO");
    desk_key("Space");
    write_file("bad.rle", "x = 3, y = 3\nbo$2b?");
    desk_send((Event){EVENT_DROP, .text = "bad.rle"});
    assert_contains(desk_text(), "bad.rle:2: unexpected '?'");
    ck_assert_str_eq(desk_picture(), "OO/OO");
    ck_assert_str_eq(ui_title(desk.ui), "Test - Biota");

    write_file("far.rle", "#CXRLE Pos=1000000000000000000000000,-5\nx = 3, y = 3\nbo$2bo$3o!");
    desk_send((Event){EVENT_DROP, .text = "./far.rle"});
    ck_assert_str_eq(desk_picture(), GLIDER);
    ck_assert_str_eq(ui_title(desk.ui), "far.rle (paused) - Biota");
    desk_click((Spot){400, 300});
    ck_assert_str_eq(desk_picture(), ".O./.OO/OOO");
    desk_close();
}
END_TEST

START_TEST(copying_gives_rle_with_its_place_and_time)
{
    open_on("B3/S23:T20,20", "OOO");
    desk_key(".");
    desk_key("Ctrl+C");
    ck_assert_str_eq(desk.clipboard,
                     "#CXRLE Pos=1,-1 Gen=1\nx = 1, y = 3, rule = B3/S23:T20,20\no$o$o!\n");
    desk_close();
}
END_TEST

START_TEST(the_toolbar_acts_and_draws_nothing_beneath_itself)
{
    open_on("B3/S23:T100,100", "");
    Box bar = toolbar_box(desk.ui);
    Spot first = {bar.x + 20, bar.y + 20};
    desk_send((Event){EVENT_MOVE, .spot = first});
    desk_wait(1, 0.1);
    assert_contains(desk_text(), "Run or pauseSpace");
    desk_click(first);
    ck_assert(desk.ui->frame.running);
    ck_assert_str_eq(desk_picture(), "");
    drag(first, (Spot){400, 300});
    ck_assert(desk.ui->frame.running);
    desk_close();
}
END_TEST

START_TEST(escape_closes_then_leaves_fullscreen_and_never_quits)
{
    open_on("B3/S23:T20,20", "");
    desk_key("F11");
    desk_key("?");
    desk_key("Esc");
    ck_assert(!desk.ui->shows_help && desk.ui->is_fullscreen);
    desk_key("Esc");
    desk_key("Esc");
    ck_assert(!desk.ui->is_fullscreen && !desk.has_quit);
    desk_key("Ctrl+Q");
    ck_assert(desk.has_quit);
    desk_close();
}
END_TEST

int main(void)
{
    return RUN_SUITE("play", five_clicks_draw_a_glider_that_comes_round_the_torus,
                     a_drag_draws_or_erases_by_the_cell_it_began_on,
                     time_waits_for_a_stroke_and_owes_nothing_after_it,
                     speed_does_not_depend_on_the_frame_rate,
                     speeds_go_from_one_to_flat_out_by_at_most_double,
                     restart_goes_back_to_what_was_drawn, soup_and_clear_replace_the_cells,
                     a_dropped_file_opens_fitted_and_paused_and_a_bad_one_changes_nothing,
                     copying_gives_rle_with_its_place_and_time,
                     the_toolbar_acts_and_draws_nothing_beneath_itself,
                     escape_closes_then_leaves_fullscreen_and_never_quits);
}
