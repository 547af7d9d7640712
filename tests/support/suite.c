#include "support/suite.h"

#include "platform/places.h"

#include <ftw.h>
#include <unistd.h>

Error failure;

void assert_same_text(const char *a, const char *b, const char *file, int line)
{
    ck_assert_msg(strcmp(a, b) == 0, "%s:%d: \"%.900s\" is not \"%.900s\"", file, line, a, b);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

/* So that no test sees the user's settings and unsaved work, or another test's. */
static void make_home(void)
{
    char home[] = "home-XXXXXX";
    ck_assert_ptr_nonnull(mkdtemp(home));
    setenv("HOME", path_absolute(home).text, true);
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_STATE_HOME");
}

int run_suite(const char *name, const TTest *const *tests)
{
    char folder[] = "/tmp/biota-test-XXXXXX";
    if (!mkdtemp(folder) || chdir(folder) != 0)
        return EXIT_FAILURE;

    Suite *suite = suite_create(name);
    TCase *group = tcase_create(name);
    tcase_add_checked_fixture(group, make_home, NULL);
    tcase_set_timeout(group, 240);
    for (; *tests; tests++)
        tcase_add_test(group, *tests);
    suite_add_tcase(suite, group);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);

    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "wb");
    ck_assert_ptr_nonnull(file);
    fputs(text, file);
    fclose(file);
}

const char *read_file(const char *path)
{
    static char text[1 << 20];
    FILE *file = fopen(path, "rb");
    ck_assert_msg(file, "cannot open %s", path);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}
