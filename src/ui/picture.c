#include "ui/picture.h"

#include "platform/places.h"
#include "view/image.h"

typedef struct {
    Job job;
    Image image;
    bool is_saved;
    Error message;
} Saving;

static Path new_picture_path(void)
{
    Path folder = path_expanded("~/Pictures/");
    if (!path_is_writable(folder.text))
        folder = path_is_writable(".") ? path_absolute("") : path_expanded("~/");
    Phrase now = wall_time_text(wall_time(), TIME_FOR_FILE_NAME);
    Path path = path_of("%sbiota-%s.png", folder.text, now.text);
    for (int number = 2; path_exists(path.text); number++)
        path = path_of("%sbiota-%s-%d.png", folder.text, now.text, number);
    return path;
}

static void save(Job *job)
{
    Saving *saving = (Saving *)job;
    Path path = new_picture_path();
    saving->is_saved = image_save_png(&saving->image, path.text, NULL, &saving->message);
    if (saving->is_saved)
        error_set(&saving->message, "Saved as %s", path_abbreviated(path.text).text);
    else
        error_locate(&saving->message, path.text, 0);
}

static void finish(Job *job, App *app)
{
    Saving *saving = (Saving *)job;
    (saving->is_saved ? app_remark : app_complain)(app, saving->message.message);
    image_release(&saving->image);
}

void picture_save(App *app, int unused)
{
    (void)unused;
    Saving saving = {.job = {.work = save, .finish = finish}};
    Layer layer = app_layer(app);
    if (!image_paint(&saving.image, &layer, &saving.message) ||
        !jobs_add(&app->jobs, &saving.job, sizeof saving, &saving.message))
        finish(&saving.job, app);
}
