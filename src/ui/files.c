#include "ui/files.h"

#include "document/recents.h"
#include "document/recovery.h"
#include "formats/save.h"
#include "ui/dialog.h"
#include "view/image.h"

#include <stdlib.h>
#include <unistd.h>

static Path folder_of(const char *path)
{
    return path_of("%.*s", (int)(path_name(path) - path), path);
}

static void suggest_yes_or_no(Ui *ui, const char *typed)
{
    (void)typed;
    dialog_offer(ui, "Choose another name", "", "no");
    dialog_offer(ui, "Replace it", "", "yes");
}

static bool accept_replacement(Ui *ui, const char *answer, Error *mistake)
{
    (void)mistake;
    if (strcmp(answer, "yes") == 0)
        ui_send(ui, (Request){REQUEST_SAVE, .text = ui->dialog.subject.text});
    else
        files_save(ui, true);
    return true;
}

static void save_to(Ui *ui, const char *wanted)
{
    static const Question question = {NULL, suggest_yes_or_no, accept_replacement, false, false};
    const Document *document = &ui->frame.document;
    Path path =
        path_absolute(path_of("%s%s", wanted, save_knows_ending(wanted) ? "" : ".rle").text);
    bool is_own = strcmp(path.text, document->path.text) == 0;
    if (!path_exists(path.text) ||
        (is_own && !document->is_lossy && path_stamp(path.text) == document->stamp)) {
        ui_send(ui, (Request){REQUEST_SAVE, .text = path.text});
        return;
    }
    ui->dialog.subject = path;
    const char *cause = !is_own ? "already exists"
                        : document->is_lossy
                            ? "has more in it than Biota read, and that would be lost"
                            : "may have been changed by something else";
    dialog_open(ui, &question, phrase_of("%.150s %s.", path_name(path.text), cause).text, "");
}

static void offer_path(void *context, const char *path)
{
    Ui *ui = context;
    const char *typed = ui->field.text;
    const char *name = path_name(path);
    const char *rest = name;
    const char *slash = path_is_folder(path) ? "/" : "";
    if (skip_word(&rest, path_name(typed)))
        dialog_offer(ui, phrase_of("%s%s", name, slash).text, "",
                     path_of("%s%s%s", folder_of(typed).text, name, slash).text);
}

static void suggest_paths(Ui *ui, const char *typed)
{
    Path folder = path_expanded(folder_of(typed).text);
    folder_visit(*folder.text ? folder.text : ".", offer_path, ui);
}

static void prompt_for_path(Ui *ui, bool is_saving, const char *start);

static bool accept_path(Ui *ui, const char *answer, bool is_saving, Error *mistake)
{
    Path path = path_absolute(path_expanded(answer).text);
    if (path_is_folder(path.text))
        prompt_for_path(ui, is_saving,
                        path_of("%s%s", path.text, *path_name(path.text) ? "/" : "").text);
    else if (is_saving && !path_is_folder(folder_of(path.text).text))
        return FAIL(mistake, "There is no folder %s", folder_of(path.text).text);
    else if (is_saving)
        save_to(ui, path.text);
    else if (!path_exists(path.text))
        return FAIL(mistake, "There is no such file");
    else
        ui_send(ui, (Request){REQUEST_OPEN, .text = path.text});
    return true;
}

static bool accept_opening(Ui *ui, const char *answer, Error *mistake)
{
    return accept_path(ui, answer, false, mistake);
}

static bool accept_saving(Ui *ui, const char *answer, Error *mistake)
{
    return accept_path(ui, answer, true, mistake);
}

static void prompt_for_path(Ui *ui, bool is_saving, const char *start)
{
    static const Question questions[] = {
        {"Tab completes a name", suggest_paths, accept_opening, true, true},
        {"End it with .rle, .mc, .cells or .lif. Tab completes a name.", suggest_paths,
         accept_saving, true, true},
    };
    dialog_open(ui, &questions[is_saving], is_saving ? "Save as" : "Open",
                path_abbreviated(start).text);
}

static Path starting_folder(const Ui *ui)
{
    const char *path = ui->frame.document.path.text;
    return *path ? folder_of(path) : path_absolute("");
}

static void choose(Ui *ui, bool is_saving)
{
    const char *name = ui->frame.document.name.text;
    Path folder = starting_folder(ui);
    Path start = path_of("%s%.*s.rle", folder.text, (int)strcspn(name, "./"), name);
    if (ui->chooser.process)
        ui_tell(ui, "The file chooser is already open", false);
    else if (!ui->host.has_desktop ||
             !chooser_open(&ui->chooser, is_saving, is_saving ? start.text : folder.text))
        prompt_for_path(ui, is_saving, folder.text);
}

void files_open(Ui *ui, int unused)
{
    (void)unused;
    choose(ui, false);
}

void files_save(Ui *ui, int asks_for_name)
{
    const char *path = ui->frame.document.path.text;
    if (asks_for_name || !save_knows_ending(path))
        choose(ui, true);
    else
        save_to(ui, path);
}

void files_update(Ui *ui)
{
    Chooser *chooser = &ui->chooser;
    ChooserState state = chooser->process ? chooser_poll(chooser) : CHOOSER_WAITING;
    if (state == CHOOSER_FAILED)
        prompt_for_path(ui, chooser->is_saving, starting_folder(ui).text);
    else if (state == CHOOSER_CHOSE && chooser->is_saving)
        save_to(ui, chooser->answer.text);
    else if (state == CHOOSER_CHOSE)
        ui_send(ui, (Request){REQUEST_OPEN, .text = chooser->answer.text});
}

static void offer_recent(void *context, const char *path)
{
    Ui *ui = context;
    if (has_words(path, ui->field.text))
        dialog_offer(ui, path_name(path), path_abbreviated(folder_of(path).text).text, path);
}

static void suggest_recent(Ui *ui, const char *typed)
{
    (void)typed;
    recents_visit(offer_recent, ui);
}

static Phrase time_text(time_t time, bool is_for_file)
{
    Phrase text = {""};
    struct tm parts;
    if (localtime_r(&time, &parts))
        strftime(text.text, sizeof text.text, is_for_file ? "%Y%m%d-%H%M%S" : "%e %b %Y, %H:%M",
                 &parts);
    return text;
}

static void suggest_unsaved(Ui *ui, const char *typed)
{
    int count;
    Unsaved *list = recovery_list(&count);
    for (int i = 0; i < count; i++) {
        if (has_words(list[i].name.text, typed))
            dialog_offer(ui, list[i].name.text, time_text(list[i].time, false).text,
                         list[i].path.text);
    }
    free(list);
}

static bool accept_unsaved(Ui *ui, const char *answer, Error *mistake)
{
    (void)mistake;
    ui_send(ui, (Request){REQUEST_REOPEN, .text = answer});
    return true;
}

void files_offer(Ui *ui, int which)
{
    static const Question questions[] = {
        [FILES_RECENT] = {"Type to search", suggest_recent, accept_opening, false, false},
        [FILES_UNSAVED] = {"Work that was drawn and never saved", suggest_unsaved, accept_unsaved,
                           false, false},
    };
    dialog_open(ui, &questions[which], which == FILES_RECENT ? "Recent files" : "Unsaved work", "");
}

static Path new_picture_path(void)
{
    Path folder = path_expanded("~/Pictures/");
    if (access(folder.text, W_OK) != 0)
        folder = access(".", W_OK) == 0 ? path_absolute("") : path_expanded("~/");
    Phrase now = time_text(time(NULL), true);
    Path path = path_of("%sbiota-%s.png", folder.text, now.text);
    for (int number = 2; path_exists(path.text); number++)
        path = path_of("%sbiota-%s-%d.png", folder.text, now.text, number);
    return path;
}

void files_photograph(Ui *ui, int unused)
{
    (void)unused;
    Error error;
    Image image = {0};
    Layer layer = ui_layer(ui);
    Path path = new_picture_path();
    bool saved =
        image_paint(&image, &layer, &error) && image_save_png(&image, path.text, NULL, &error);
    image_release(&image);
    if (saved)
        error_set(&error, "Saved as %s", path_abbreviated(path.text).text);
    else
        error_locate(&error, path.text, 0);
    ui_tell(ui, error.message, !saved);
}
