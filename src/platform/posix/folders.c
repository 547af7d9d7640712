#include "platform/folders.h"

#include "platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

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
