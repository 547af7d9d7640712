#include "ui/browser.h"

#include "catalogue/pattern_index.h"
#include "ui/preview.h"
#include "ui/questions.h"
#include "ui/widgets.h"
#include "view/draw_cells.h"

#include <stdlib.h>

enum {
    WIDTH = 1500,
    HEIGHT = 900,
    RIM = 14,
    GAP = 10,
    CATEGORY_WIDTH = 100,
    CARD_WIDTH = 132,
    CARD_HEIGHT = 124
};
static const Seconds DOUBLE_CLICK_TIME = 0.4;

static const struct {
    const char *title, *category;
} categories[] = {
    {"All", NULL},
    {"Still lifes", "still life"},
    {"Oscillators", "oscillator"},
    {"Spaceships", "spaceship"},
    {"Guns", "gun"},
    {"Puffers", "puffer"},
    {"Rakes", "rake"},
    {"Methuselahs", "methuselah"},
    {"Breeders", "breeder"},
    {"Eaters", "eater"},
    {"Reflectors", "reflector"},
    {"Circuits", "circuit"},
    {"Other rules", "other rule"},
    {"Your own", CATEGORY_OWN},
    {"From Golly", CATEGORY_GOLLY},
};

struct Browser {
    PatternIndex *patterns;
    int category;
    int *matches; /* Places on the shelf. */
    size_t count, capacity;
    int chosen; /* Among the matches. */
    int columns;
    bool reveals_chosen; /* The next picture scrolls to it. */
    Seconds clicked_at;
    Preview preview;
    int previewed; /* A place on the shelf, or -1. */
};

void browser_destroy(Browser *browser)
{
    if (!browser)
        return;
    preview_release(&browser->preview);
    pattern_index_destroy(browser->patterns);
    free(browser->matches);
    free(browser);
}

/* 0 is the best. */
static int rank(const Exhibit *exhibit, const char *words)
{
    const Classic *classic = &exhibit->classic;
    if (!classic->cells)
        return has_words(exhibit->name, words) ? 2 : -1;
    return has_words(classic->title, words)                ? 0
           : has_words(classic_index(classic).text, words) ? 1
                                                           : -1;
}

static void find_matches(Ui *ui)
{
    Browser *browser = ui->browser;
    const char *category = categories[browser->category].category;
    browser->count = 0;
    for (int wanted = 0; wanted <= 2; wanted++) {
        const Exhibit *exhibit;
        for (int i = 0; (exhibit = pattern_index_at(browser->patterns, i)); i++) {
            if ((category && strcmp(category, exhibit->classic.category) != 0) ||
                rank(exhibit, ui->field.text) != wanted)
                continue;
            Error ignored;
            int *matches = reserve(browser->matches, &browser->capacity, browser->count + 1,
                                   sizeof *matches, &ignored);
            if (!matches)
                return;
            browser->matches = matches;
            matches[browser->count++] = i;
        }
    }
}

static void choose(Browser *browser, int chosen)
{
    browser->chosen = MAX(MIN(chosen, (int)browser->count - 1), 0);
    browser->reveals_chosen = true;
}

static void search(Ui *ui)
{
    find_matches(ui);
    choose(ui->browser, 0);
}

static void choose_category(Ui *ui, int category)
{
    ui->browser->category = (category + COUNT(categories)) % COUNT(categories);
    search(ui);
}

static void take_chosen(Ui *ui, int kind)
{
    Browser *browser = ui->browser;
    if (browser->count == 0)
        return;
    ui_send(
        ui,
        (Request){
            (RequestKind)kind,
            .text = pattern_index_at(browser->patterns, browser->matches[browser->chosen])->name});
    ui_open(ui, NULL);
}

static void click_card(Ui *ui, int match)
{
    Browser *browser = ui->browser;
    if (match == browser->chosen && ui->now < browser->clicked_at + DOUBLE_CLICK_TIME)
        take_chosen(ui, REQUEST_OPEN);
    choose(browser, match);
    browser->clicked_at = ui->now;
}

static bool take_key(Ui *ui, const char *key)
{
    Browser *browser = ui->browser;
    bool is_right = strcmp(key, "Right") == 0;
    if (strcmp(key, "Enter") == 0 || strcmp(key, "Shift+Enter") == 0)
        take_chosen(ui, *key == 'E' ? REQUEST_OPEN : REQUEST_STAMP);
    else if (strcmp(key, "Tab") == 0 || strcmp(key, "Shift+Tab") == 0)
        choose_category(ui, browser->category + (*key == 'T' ? 1 : -1));
    else if (is_right || strcmp(key, "Left") == 0)
        choose(browser, browser->chosen + (is_right ? 1 : -1));
    else if (rows_for_key(key) != 0)
        choose(browser, browser->chosen + CLAMP(rows_for_key(key), -3, 3) * browser->columns);
    else
        return false;
    return true;
}

static void draw_categories(Ui *ui, Canvas *canvas, Box room)
{
    int height = MIN(room.height / COUNT(categories), pixels(ui, 28));
    for (int i = 0; i < COUNT(categories); i++) {
        Box row = {room.x, room.y + i * height, room.width, height};
        bool is_chosen = i == ui->browser->category;
        draw_clickable(ui, canvas, (Hotspot){row, choose_category, i}, is_chosen);
        draw_label(ui, canvas, box_inset(row, pixels(ui, 8)), categories[i].title,
                   is_chosen ? ui->theme.text : ui->theme.quiet_text);
    }
}

static void draw_card(Ui *ui, Canvas *canvas, Box card, int match, const Palette *plain)
{
    Browser *browser = ui->browser;
    const Exhibit *exhibit = pattern_index_at(browser->patterns, browser->matches[match]);
    pattern_index_wish(browser->patterns, browser->matches[match], false);
    draw_clickable(ui, canvas, (Hotspot){card, click_card, match}, match == browser->chosen);

    Box picture = box_grown(card, -pixels(ui, 4));
    Paragraph title = wrap(ui, canvas, exhibit->classic.title, picture.width - pixels(ui, 2), 2);
    picture.height -= title.count * pixels(ui, LINE_HEIGHT);
    canvas_box(canvas, picture, pixels(ui, 5), ui->theme.background);
    const Raster *thumbnail = &exhibit->thumbnail;
    raster_draw_within(thumbnail, thumbnail->view.scale > 0 ? &ui->cell_colours.by_density : plain,
                       box_grown(picture, -pixels(ui, 6)), pixels(ui, 10), canvas);
    draw_paragraph(ui, canvas,
                   box_below(box_after(picture, pixels(ui, 2)), picture.height + pixels(ui, 2)),
                   &title, ui->theme.text);
}

static void draw_cards(Ui *ui, Canvas *canvas, Box room)
{
    Browser *browser = ui->browser;
    int columns = browser->columns = MAX(room.width / pixels(ui, CARD_WIDTH), 1);
    int rows = MAX(room.height / pixels(ui, CARD_HEIGHT), 1);
    int all_rows = DIVIDE_UP((int)browser->count, columns);
    if (browser->reveals_chosen)
        ui->scrolled =
            CLAMP(ui->scrolled, browser->chosen / columns - rows + 1, browser->chosen / columns);
    ui->scrolled = MAX(MIN(ui->scrolled, all_rows - rows), 0);
    browser->reveals_chosen = false;

    Palette plain = palette_plain(&ui->theme, 1);
    Box card = {0, 0, room.width / columns, room.height / rows};
    for (int i = 0; i < rows * columns && ui->scrolled * columns + i < (int)browser->count; i++) {
        card.x = room.x + i % columns * card.width;
        card.y = room.y + i / columns * card.height;
        draw_card(ui, canvas, card, ui->scrolled * columns + i, &plain);
    }
    draw_scrollbar(ui, canvas, room, ui->scrolled, rows, all_rows);
    if (browser->count > 0)
        return;
    bool is_own = !*ui->field.text && browser->category == COUNT(categories) - 2;
    Phrase advice = is_own
                        ? phrase_of("Files in %s appear here.",
                                    path_abbreviated(place_path(PLACE_DATA, "patterns").text).text)
                        : phrase_of("Nothing here matches.");
    Paragraph paragraph = wrap(ui, canvas, advice.text, room.width, 4);
    draw_paragraph(ui, canvas, room, &paragraph, ui->theme.quiet_text);
}

static void draw_button(Ui *ui, Canvas *canvas, Box box, const char *title, const char *key,
                        RequestKind kind)
{
    canvas_box(canvas, box, pixels(ui, 6), ui->theme.background);
    draw_clickable(ui, canvas, (Hotspot){box, take_chosen, (int)kind}, false);
    Canvas ruler = ruler_for(canvas);
    Box line = box_inset(box, pixels(ui, 8));
    draw_label(ui, canvas, line, title, ui->theme.accent);
    draw_key(ui, canvas, box_after(line, line.width - draw_key(ui, &ruler, line, key)), key);
}

static void draw_details(Ui *ui, Canvas *canvas, Box room)
{
    Browser *browser = ui->browser;
    int place = browser->matches[browser->chosen];
    const Classic *classic = &pattern_index_at(browser->patterns, place)->classic;
    Box stage = {room.x, room.y, room.width, MIN(room.width, room.height * 2 / 5)};
    canvas_box(canvas, stage, pixels(ui, 6), ui->theme.background);
    if (browser->previewed != place ||
        (browser->preview.universe &&
         !preview_draw(&browser->preview, &ui->theme, box_grown(stage, -pixels(ui, 4)),
                       pixels(ui, 18), canvas)))
        pattern_index_wish(browser->patterns, place, true);

    Box button = {room.x, room.y + room.height - pixels(ui, 30), room.width, pixels(ui, 30)};
    draw_button(ui, canvas, button, "Stamp", "Shift+Enter", REQUEST_STAMP);
    button.y -= pixels(ui, 34);
    draw_button(ui, canvas, button, "Open alone", "Enter", REQUEST_OPEN);

    Phrase credit = classic_credit(classic);
    Phrase kind = classic_kind(classic);
    const char *const texts[] = {classic->title, classic->description, kind.text, credit.text};
    const Colour colours[] = {ui->theme.accent, ui->theme.text, ui->theme.quiet_text,
                              ui->theme.quiet_text};
    room = box_below(room, stage.height + pixels(ui, 6));
    for (int i = 0; i < COUNT(texts); i++) {
        Paragraph paragraph =
            wrap(ui, canvas, texts[i], room.width, (button.y - room.y) / pixels(ui, LINE_HEIGHT));
        room = box_below(room, draw_paragraph(ui, canvas, room, &paragraph, colours[i]));
    }
}

static void take_news(Ui *ui, Canvas *canvas)
{
    Browser *browser = ui->browser;
    PatternIndexNews news = pattern_index_update(browser->patterns);
    if (news.has_changed) {
        find_matches(ui);
        choose(browser, browser->chosen);
        browser->previewed = browser->preview.classic.cells ? browser->previewed : -1;
    }
    if (news.index >= 0) {
        preview_start(&browser->preview, news.universe,
                      &pattern_index_at(browser->patterns, news.index)->classic, ui->now);
        browser->previewed = news.index;
    }
    if (news.is_busy)
        canvas_redraw_at(canvas, canvas->now);
}

static void draw(Ui *ui, Canvas *canvas)
{
    take_news(ui, canvas);
    const Camera *camera = &ui->viewport.camera;
    int gap = pixels(ui, GAP);
    int width = MIN(pixels(ui, WIDTH), camera->width - 2 * gap);
    int height = MIN(pixels(ui, HEIGHT), camera->height - 2 * gap);
    Box room = draw_modal(ui, canvas, centred_box(ui, (camera->height - height) / 2, width, height),
                          pixels(ui, RIM));
    draw_field(ui, canvas, room, "Search the pattern library");
    room = box_below(room, pixels(ui, FIELD_HEIGHT) + gap);

    draw_categories(ui, canvas, (Box){room.x, room.y, pixels(ui, CATEGORY_WIDTH), room.height});
    room = box_after(room, pixels(ui, CATEGORY_WIDTH) + gap);
    int details = CLAMP(room.width / 3, pixels(ui, 196), pixels(ui, 300));
    if (ui->browser->count > 0)
        draw_details(ui, canvas, box_after(room, room.width - details));
    room.width -= details + 2 * gap;
    draw_cards(ui, canvas, room);
    if (pattern_index_has_wishes(ui->browser->patterns))
        canvas_redraw_at(canvas, canvas->now);
}

static const Modal browser_modal = {draw, take_key, scroll_by_rows, search};

void browser_open(Ui *ui, int unused)
{
    (void)unused;
    if (ui->host.is_terminal) {
        question_put(ui, QUESTION_CLASSIC);
        return;
    }
    Error error;
    Browser *browser = ui->browser = ui->browser ? ui->browser : allocate(sizeof *browser, &error);
    if (!browser || (!browser->patterns && !(browser->patterns = pattern_index_create(&error)))) {
        ui_tell(ui, error.message, true);
        return;
    }
    pattern_index_rescan(browser->patterns);
    browser->previewed = -1;
    ui_open(ui, &browser_modal);
    choose_category(ui, 0);
}
