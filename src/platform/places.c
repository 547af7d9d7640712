#include "platform/places.h"

#include <dirent.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Path path_of(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(path.text, sizeof path.text, format, arguments) >= (int)sizeof path.text)
        path.text[0] = '\0';
    va_end(arguments);
    return path;
}

Path path_absolute(const char *path)
{
    Path here;
    if (*path == '/' || !getcwd(here.text, sizeof here.text))
        return path_of("%s", path);
    return path_of("%s/%s", strcmp(here.text, "/") == 0 ? "" : here.text, path);
}

/* As XDG asks, a relative path counts as none. */
static const char *folder_from(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value == '/' ? value : NULL;
}

Path path_abbreviated(const char *path)
{
    const char *home = folder_from("HOME");
    if (home && strncmp(path, home, strlen(home)) == 0 && path[strlen(home)] == '/')
        return path_of("~%s", path + strlen(home));
    return path_of("%s", path);
}

Path path_expanded(const char *path)
{
    const char *home = folder_from("HOME");
    if (home && path[0] == '~' && (path[1] == '/' || !path[1]))
        return path_of("%s%s", home, path + 1);
    return path_of("%s", path);
}

Path place_path(Place place, const char *name)
{
    static const struct {
        const char *variable, *fallback;
    } places[] = {
        [PLACE_SETTINGS] = {"XDG_CONFIG_HOME", ".config"},
        [PLACE_DATA] = {"XDG_DATA_HOME", ".local/share"},
        [PLACE_STATE] = {"XDG_STATE_HOME", ".local/state"},
    };
    const char *chosen = folder_from(places[place].variable);
    const char *home = folder_from("HOME");
    if (chosen)
        return path_of("%s/biota/%s", chosen, name);
    return home ? path_of("%s/%s/biota/%s", home, places[place].fallback, name) : (Path){""};
}

bool make_folders_for(const char *path, Error *error)
{
    Path folder = path_of("%s", path);
    if (!*folder.text)
        return FAIL(error, "there is no home folder");
    for (char *slash = strchr(folder.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!path_is_folder(folder.text) && mkdir(folder.text, 0700) != 0 && errno != EEXIST)
            return FAIL(error, "%s: %s", folder.text, strerror(errno));
        *slash = '/';
    }
    return true;
}

bool path_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool path_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

uint64_t path_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    return (uint64_t)status.st_mtim.tv_sec * 1000000000 + (uint64_t)status.st_mtim.tv_nsec +
           (uint64_t)status.st_size;
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

void folder_visit(const char *folder, PathVisitor *visit, void *context)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_visible, alphasort);
    for (int i = 0; i < count; i++) {
        const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
        visit(context, path_of("%s%s%s", folder, slash, entries[i]->d_name).text);
        free(entries[i]);
    }
    free(entries);
}
