/* No file is overwritten unasked, and no drawing is lost. */
#include "document/recovery.h"
#include "platform/folders.h"
#include "platform/places.h"
#include "support/desk.h"
#include "support/shell.h"

static const char BLINKER[] = "x = 3, y = 1\n3o!\n";

static void open_a(void)
{
    write_file("a.rle", BLINKER);
    desk_open_on("B3/S23", "");
    desk_drop("a.rle");
}

static int count_unsaved(Standing standing)
{
    int count;
    Unsaved *list = recovery_list(&count);
    int found = 0;
    for (int i = 0; i < count; i++)
        found += list[i].standing == standing;
    free(list);
    return found;
}

static void reopen(const char *name)
{
    desk_key("Ctrl+Shift+R");
    desk_enter(name);
}

static void draw_a_row(void)
{
    desk_drag(desk_spot(0, 0), desk_spot(6, 0), false);
}

START_TEST(a_save_that_is_overtaken_by_another_world_asks_for_a_name)
{
    write_file("b.rle", "x = 2, y = 2\n2o$2o!");
    for (int trial = 0; trial < 4; trial++) {
        open_a();
        *(trial % 2 ? &desk.is_session_stalled : &desk.is_news_late) = true;
        desk_send(trial / 2 ? (Event){EVENT_DROP, .text = "b.rle"}
                            : (Event){EVENT_KEY, .text = "S"});
        desk_key("Ctrl+S");
        desk.is_session_stalled = desk.is_news_late = false;
        desk_settle();
        assert_contains(desk_text(), "Save as");
        desk_close();
        assert_text_eq(read_file("a.rle"), BLINKER);
        assert_text_eq(read_file("b.rle"), "x = 2, y = 2\n2o$2o!");
    }
}
END_TEST

START_TEST(saving_a_pattern_that_has_run_asks_and_defaults_to_its_start)
{
    open_a();
    desk_click(desk_spot(1, 3));
    desk_key("N");
    desk_key("Ctrl+S");
    assert_contains(desk_text(), "The pattern has been run");
    assert_text_eq(read_file("a.rle"), BLINKER);
    desk_key("Enter");
    assert_contains(read_file("a.rle"), "Gen=0\nx = 3, y = 4, rule = B3/S23\n3o3$bo!");

    desk_key("Ctrl+S");
    desk_key("Down");
    desk_key("Enter");
    assert_contains(read_file("a.rle"), "Gen=1\nx = 1, y = 3");
    desk_key("R");
    desk_key("Ctrl+S");
    assert_contains(desk_text(), "holds generation 1");
    desk_close();
}
END_TEST

START_TEST(leave_to_replace_a_file_lapses_if_the_file_changes)
{
    open_a();
    write_file("b.rle", "first");
    desk_key("Ctrl+Shift+S");
    desk_enter("b.rle");
    write_file("b.rle", "and then another");
    desk_click(desk_spot_of_text("Replace it"));
    assert_text_eq(read_file("b.rle"), "and then another");
    desk_click(desk_spot_of_text("Replace it"));
    assert_contains(read_file("b.rle"), "3o!");
    desk_close();
}
END_TEST

START_TEST(clicks_on_soups_and_their_undoing_never_push_a_drawing_out)
{
    desk_open_on("B3/S23:T40,40", "");
    draw_a_row();
    desk_key("S");
    desk_key("Space");
    for (int i = 0; i < 105; i++) {
        desk_click(desk_spot(i % 9, 0));
        desk_wait(0.6, 0.6);
    }
    for (int i = 0; i < 105; i++) {
        desk_key("Ctrl+Z");
        desk_wait(0.6, 0.6);
    }
    desk_close();
    ck_assert_int_eq(count_unsaved(STANDING_SET_ASIDE), 1);
    ck_assert_int_eq(count_unsaved(STANDING_MINOR), 1);

    desk_open_on("B3/S23:T40,40", "");
    for (int i = 0; i < 120; i++) {
        desk_key("S");
        desk_click(desk_spot(0, 0));
    }
    desk_close();
    ck_assert_int_le(count_unsaved(STANDING_MINOR), 100);

    desk_open_on("B3/S23", "");
    reopen("Test");
    assert_text_eq(desk_picture(), "OOOOOOO");
    desk_close();
}
END_TEST

static void wait_for_warning(bool is_wanted)
{
    for (int i = 0; i < 2000 && desk_shows("cannot be kept") != is_wanted; i++) {
        sleep_milliseconds(2);
        desk_wait(0.5, 0.5);
    }
    ck_assert(desk_shows("cannot be kept") == is_wanted);
}

START_TEST(work_that_cannot_be_kept_is_warned_of_tried_again_and_asked_about)
{
    Path folder = place_path(PLACE_STATE, "recovery");
    write_file(folder.text, "in the way");
    desk_open_on("B3/S23:T40,40", "");
    draw_a_row();
    desk_key("Ctrl+N");
    wait_for_warning(true);
    desk_wait(60, 1);
    assert_contains(desk_text(), "cannot be kept");
    desk_key("Ctrl+Q");
    ck_assert(!desk.has_quit);
    desk_click(desk_spot_of_text("Go back"));

    remove(folder.text);
    wait_for_warning(false);
    desk_key("Ctrl+Q");
    ck_assert(desk.has_quit);
    desk_close();
    ck_assert_int_eq(count_unsaved(STANDING_SET_ASIDE), 1);
}
END_TEST

START_TEST(work_whose_reopening_is_cancelled_is_reopened_next_time)
{
    desk_open_on("B3/S23:T40,40", "");
    draw_a_row();
    desk_close();
    int count;
    Unsaved *list = recovery_list(&count);
    RecoveryFile file;
    Loaded loaded;
    Origin origin;
    LoadOptions cancelled = {.memory = SIZE_MAX, .cancel = &(Cancel){true}};
    ck_assert(!recovery_load(&file, list->path.text, &cancelled, &loaded, &origin, &failure));
    ck_assert_int_eq(count_unsaved(STANDING_CURRENT), 1);

    write_file(list->path.text, "damaged");
    ck_assert(!recovery_load(&file, list->path.text, &(LoadOptions){.memory = SIZE_MAX}, &loaded,
                             &origin, &failure));
    ck_assert_int_eq(count_unsaved(STANDING_SET_ASIDE), 1);
    free(list);
}
END_TEST

START_TEST(a_large_soup_is_kept_in_little_more_than_its_bits)
{
    enum { SIDE = 4096 };
    desk_options.zoom = 8;
    desk_open_on("B3/S23:T4096,4096", "");
    desk_key("S");
    desk_key("N");
    desk_click(desk_spot(0, 0));
    Extent extent = desk.app->frame.extent;
    char *middle = strdup(picture_of_raster(&desk.app->frame.raster, rect_centred(40, 40)));
    desk_close();
    int count;
    Unsaved *list = recovery_list(&count);
    ck_assert_uint_lt(list->info.bytes, SIDE * SIDE / 8 / 100 * 101);

    desk_open_on("B3/S23", "");
    reopen("Soup");
    ck_assert_uint_eq(desk_population(), extent.population.words[0]);
    ck_assert_int_eq(desk_generation(), 1);
    for (int i = 0; i < 12; i++)
        desk_key("]");
    desk_wait(1, 0.1);
    assert_text_eq(picture_of_raster(&desk.app->frame.raster, rect_centred(40, 40)), middle);
    desk_close();
    free(middle);
    free(list);
}
END_TEST

START_TEST(what_is_set_aside_is_limited_by_bytes_and_small_work_stays)
{
    MUST(make_folders_for(place_path(PLACE_STATE, "recovery/").text, &failure));
    shell(
        "cd ~/.local/state/biota/recovery && echo OOO >0.old.mc && touch -d 2001-01-01 0.old.mc && "
        "for i in 1 2 3 4 5; do truncate -s 100M $i.old.mc && touch -d 2002-01-0$i $i.old.mc; "
        "done");
    recovery_prune();
    assert_text_eq(shell("ls ~/.local/state/biota/recovery")->out,
                   "0.old.mc\n3.old.mc\n4.old.mc\n5.old.mc\n");
}
END_TEST

int main(void)
{
    return RUN_SUITE("keeping", a_save_that_is_overtaken_by_another_world_asks_for_a_name,
                     saving_a_pattern_that_has_run_asks_and_defaults_to_its_start,
                     leave_to_replace_a_file_lapses_if_the_file_changes,
                     clicks_on_soups_and_their_undoing_never_push_a_drawing_out,
                     work_that_cannot_be_kept_is_warned_of_tried_again_and_asked_about,
                     work_whose_reopening_is_cancelled_is_reopened_next_time,
                     a_large_soup_is_kept_in_little_more_than_its_bits,
                     what_is_set_aside_is_limited_by_bytes_and_small_work_stays);
}
