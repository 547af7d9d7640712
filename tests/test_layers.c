/* Includes point one way, from the front ends down to the base. */
#include "support/shell.h"

static const struct {
    const char *folder, *may_use;
} layers[] = {
    {"base", "base"},
    {"life", "base|life"},
    {"formats", "base|life|formats"},
    {"api", "base|life|formats|biota"},
    {"library", "base|life|formats|library"},
    {"session", "base|life|formats|library|session"},
    {"view", "base|life|formats|view"},
    {"ui", "base|life|formats|library|session|view|ui"},
    {"window", "base|ui|window"},
    {"terminal", "base|view|ui|terminal"},
    {"cli", "base|life|formats|library|session|view|ui|window|terminal|cli"},
};

START_TEST(no_include_points_the_wrong_way)
{
    ck_assert_int_eq(strtol(shell("ls -d \"$SOURCES\"/*/ | wc -l")->out, NULL, 10), COUNT(layers));
    for (int i = 0; i < COUNT(layers); i++) {
        const Outcome *strays =
            shell("grep -r '#include \"' \"$SOURCES\"/%s | grep -v -E '\"(%s)/[a-z]'",
                  layers[i].folder, layers[i].may_use);
        ck_assert_str_eq(strays->out, "");
        ck_assert_str_eq(strays->err, "");
    }
}
END_TEST

START_TEST(only_the_window_knows_of_sdl)
{
    const Outcome *users =
        shell("cd \"$SOURCES\" && grep -r -l '#include <SDL' . | cut -d/ -f2 | uniq");
    ck_assert_str_eq(users->out, "window\n");
}
END_TEST

int main(void)
{
    return RUN_SUITE("layers", no_include_points_the_wrong_way, only_the_window_knows_of_sdl);
}
