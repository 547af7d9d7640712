/* Includes point one way, from the front ends down to the base. */
#include "support/shell.h"

#define LOW "base|platform|rules|cells"
#define BELOW_UI LOW "|engines|formats|analysis|catalogue|document|session|view|screensaver"

static const struct {
    const char *folder, *may_use;
} layers[] = {
    {"base", "base"},
    {"platform", "base|platform"},
    {"rules", "base|rules"},
    {"cells", "base|rules|cells"},
    {"engines", LOW "|engines"},
    {"formats", LOW "|formats"},
    {"analysis", LOW "|engines|formats|analysis"},
    {"api", LOW "|engines|formats|analysis|biota"},
    {"catalogue", LOW "|engines|formats|catalogue"},
    {"document", LOW "|engines|formats|catalogue|document"},
    {"session", LOW "|engines|formats|analysis|catalogue|document|session"},
    {"view", LOW "|formats|view"},
    {"screensaver", LOW "|engines|formats|analysis|catalogue|view|screensaver"},
    {"ui", BELOW_UI "|ui"},
    {"frontends", BELOW_UI "|ui|frontends"},
    {"cli", BELOW_UI "|ui|frontends|cli"},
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
        shell("cd \"$SOURCES\" && grep -r -l '#include <SDL' . | cut -d/ -f2,3 | uniq");
    ck_assert_str_eq(users->out, "frontends/sdl\n");
}
END_TEST

int main(void)
{
    return RUN_SUITE("layers", no_include_points_the_wrong_way, only_the_window_knows_of_sdl);
}
