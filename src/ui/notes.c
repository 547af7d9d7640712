/* The open pattern's name, author and comments. */
#include "ui/panels.h"
#include "ui/widgets.h"

enum { WIDTH = 720, RIM = 18, MOST_CHARACTERS = 2000 };

typedef struct {
    Ui *ui;
    Canvas *canvas;
    Box room;
    int row, rows_shown;
} Page;

static void put(Page *page, const char *text, Colour colour)
{
    int height = pixels(page->ui, LINE_HEIGHT);
    do {
        /* Only what is in sight is measured. Above that, a line counts as a row however long. */
        int place = page->row++ - page->ui->scrolled;
        if (place < 0 || place >= page->rows_shown)
            return;
        Phrase line = take_line(page->ui, page->canvas, &text, page->room.width);
        draw_label(page->ui, page->canvas,
                   (Box){page->room.x, page->room.y + place * height, 0, height}, line.text,
                   colour);
    } while (*text);
}

static void put_notes(Page *page, char kind, const char *prefix, Colour colour)
{
    for (const char *note = page->ui->notes; note && *note; note += *note == '\n') {
        int length = (int)strcspn(note, "\n");
        if (*note == kind)
            put(page, path_of("%s%.*s", prefix, MIN(length - 1, MOST_CHARACTERS), note + 1).text,
                colour);
        note += length;
    }
}

static int put_all(Page page)
{
    const Ui *ui = page.ui;
    put_notes(&page, 'N', "", ui->theme.accent);
    if (page.row == 0)
        put(&page, ui->frame.document.name.text, ui->theme.accent);
    put_notes(&page, 'O', "By ", ui->theme.text);
    if (*ui->frame.document.path.text)
        put(&page, phrase_of("%s", path_abbreviated(ui->frame.document.path.text).text).text,
            ui->theme.quiet_text);
    put(&page, "", 0);
    int heading = page.row;
    put_notes(&page, 'C', "", ui->theme.text);
    if (page.row == heading)
        put(&page, "This pattern has no comments.", ui->theme.quiet_text);
    return page.row;
}

static void draw(Ui *ui, Canvas *canvas)
{
    const Camera *camera = &ui->viewport.camera;
    int rim = pixels(ui, RIM);
    int line_height = pixels(ui, LINE_HEIGHT);
    int width = MIN(pixels(ui, WIDTH), camera->width - 2 * pixels(ui, MARGIN));
    int most_rows = (camera->height - 2 * (rim + pixels(ui, MARGIN))) / line_height;

    Canvas ruler = ruler_for(canvas);
    Page page = {ui, &ruler, {.width = width - 2 * rim}, 0, most_rows};
    while (ui->scrolled > 0 && put_all(page) < ui->scrolled + most_rows)
        ui->scrolled = MIN(ui->scrolled - 1, MAX(put_all(page) - 1, 0));
    int rows = put_all(page);
    int height = 2 * rim + MIN(rows, most_rows) * line_height;

    page.canvas = canvas;
    page.room =
        draw_modal(ui, canvas, centred_box(ui, (camera->height - height) / 2, width, height), rim);
    put_all(page);
    draw_scrollbar(ui, canvas, page.room, ui->scrolled, most_rows, rows);
}

const Modal notes_modal = {draw, scroll_by_key, scroll_by_rows, NULL};
