/* The status line. */
#include "ui/panels/panels.h"

#include <math.h>
#include <stdio.h>

enum { FIELD_GAP = 16, LABEL_GAP = 6, MOST_SLACK = 70, ROOM_FOR_LABELS = 740 };

enum { GENERATION, POPULATION, SPEED, RULE, GRID, ENGINE, SELECTION, PLACE, READINGS };

static const struct {
    const char *label, *short_label;
    bool changes;        /* Its digits get equal widths, so that it does not jitter. */
    const char *command; /* For a click on it, or NULL. */
} kinds[READINGS] = {
    [GENERATION] = {"Generation", "Gen", true, "play.go-to"},
    [POPULATION] = {"Population", "Pop", true, "world.graph"},
    [SPEED] = {"Speed", "", true, NULL},
    [RULE] = {"Rule", "", false, "world.rule"},
    [GRID] = {"Grid", "", false, "world.grid"},
    [ENGINE] = {"Engine", "", false, NULL},
    [SELECTION] = {"Selection", "Sel", true, NULL},
    [PLACE] = {"", "", true, NULL},
};

/* In a narrow window the labels go first, and then the readings in this order. */
static const int SPARED_FIRST[] = {ENGINE, GRID, RULE, PLACE, SELECTION, SPEED};

typedef struct {
    Panel panel;
    Phrase values[READINGS]; /* Empty for one that has nothing to say, or no room. */
    int widths[READINGS];    /* The widest that each has lately been, so that none jitters. */
    bool is_brief;
    uint64_t world;
    double scale;
} Status;

static Digits readable_rate(double rate)
{
    Digits digits = readable(wide_digits((Wide)round(rate)));
    if (rate < 10 && rate != round(rate))
        snprintf(digits.text, sizeof digits.text, "%.1f", rate);
    return digits;
}

static Digits signed_readable(Wide value)
{
    Digits digits = readable(wide_digits(value < 0 ? -value : value));
    Digits result;
    snprintf(result.text, sizeof result.text, "%s%.100s", value < 0 ? "-" : "", digits.text);
    return result;
}

static Phrase describe_speed(const App *app)
{
    double set = app->speed.rate;
    double achieved = app->frame.achieved;
    Phrase speed = isinf(set) ? phrase_of("max") : phrase_of("%s/s", readable_rate(set).text);
    if (app->speed.leap > 0)
        speed = phrase_of("leaps of 2^%d", app->speed.leap);
    bool is_behind = frame_is_running(&app->frame) && !frame_is_busy(&app->frame) && achieved > 0 &&
                     achieved < 0.9 * set;
    return is_behind ? phrase_of("%s (%s/s)", speed.text, readable_rate(achieved).text) : speed;
}

static void take_readings(const App *app, const char *times, Phrase values[READINGS])
{
    const Frame *frame = &app->frame;
    Rect selection = app_selection(app);
    Point cell = grid_wrapped(frame->info.grid, app_pointer_cell(app));
    values[GENERATION] = phrase_of("%s", readable(wide_digits(frame->info.generation)).text);
    values[POPULATION] =
        phrase_of("%s", readable(population_digits(frame->extent.population)).text);
    values[SPEED] = describe_speed(app);
    values[RULE] = phrase_of("%s", rule_text(frame->info.rule));
    values[GRID] = phrase_of("%s", grid_description(frame->info.grid, times).text);
    values[ENGINE] = phrase_of("%s", frame->info.engine);
    values[SELECTION] = values[PLACE] = (Phrase){""};
    if (!rect_is_empty(selection))
        values[SELECTION] = phrase_of("%s×%s", readable(wide_digits(selection.width)).text,
                                      readable(wide_digits(selection.height)).text);
    if (app->pointer.is_inside && app->now < app_hiding_time(app))
        values[PLACE] =
            phrase_of("x %s  y %s", signed_readable(cell.x).text, signed_readable(cell.y).text);
}

static int describe(const Panel *panel, const App *app, Phrase *lines, int most)
{
    (void)panel, (void)most;
    Phrase values[READINGS];
    take_readings(app, "x", values);
    *lines = phrase_of("%s", frame_is_running(&app->frame) ? "Running" : "Paused ");
    for (int i = 0; i <= ENGINE; i++)
        *lines = phrase_of("%s  %s%s%s", lines->text, kinds[i].short_label,
                           *kinds[i].short_label ? " " : "", values[i].text);
    return 1;
}

static int draw_reading(const Status *status, Pen pen, Box line, int index)
{
    const char *label = status->is_brief ? kinds[index].short_label : kinds[index].label;
    const char *value = status->values[index].text;
    int width = draw_label(pen, line, label, pen.theme->quiet_text);
    width += *label ? pixels(pen, LABEL_GAP) : 0;
    if (!kinds[index].changes)
        return width + draw_label(pen, box_after(line, width), value, pen.theme->text);
    draw_figures(pen, box_after(line, width), value);
    return width + status->widths[index];
}

static int draw_readings(const Status *status, Pen pen, Box line)
{
    int gap = pixels(pen, FIELD_GAP);
    int width = -gap;
    for (int i = 0; i < READINGS; i++) {
        if (!*status->values[i].text)
            continue;
        Box place = box_after(line, width + gap);
        place.width = draw_reading(status, pen, place, i);
        width += gap + place.width;
        if (kinds[i].command)
            draw_clickable(pen, box_inset(box_grown(place, -pixels(pen, 4)), -pixels(pen, 10)), i,
                           false);
    }
    return width;
}

static void layout(Panel *panel, App *app, Pen pen)
{
    Status *status = (Status *)panel;
    take_readings(app, "×", status->values);
    bool starts_afresh = status->world != app->frame.continuity.world || status->scale != pen.scale;
    status->world = app->frame.continuity.world;
    status->scale = pen.scale;
    for (int i = 0; i < READINGS; i++) {
        int width = draw_figures(pen, (Box){0}, status->values[i].text);
        if (starts_afresh || width > status->widths[i] ||
            status->widths[i] > width + pixels(pen, MOST_SLACK))
            status->widths[i] = width;
        status->widths[i] = MAX(status->widths[i], pixels(pen, 28));
    }

    int room = pen.screen.width - 2 * (pixels(pen, MARGIN) + pixels(pen, PADDING));
    status->is_brief = false;
    status->is_brief =
        room < pixels(pen, ROOM_FOR_LABELS) || draw_readings(status, pen, (Box){0}) > room;
    for (int i = 0; i < COUNT(SPARED_FIRST) && draw_readings(status, pen, (Box){0}) > room; i++)
        status->values[SPARED_FIRST[i]] = (Phrase){""};
}

static void draw(const Panel *panel, const App *app, Pen pen)
{
    const Status *status = (const Status *)panel;
    if (!show_until(pen, MAX(app_hiding_time(app), app->keyed_at + REST_TIME)))
        return;
    int padding = pixels(pen, PADDING);
    Box box = {.x = pixels(pen, MARGIN), .height = pixels(pen, BAR_HEIGHT)};
    box.y = pen.screen.height - pixels(pen, MARGIN) - box.height;
    box.width = draw_readings(status, pen_ruler(pen), box) + 2 * padding;
    draw_panel(pen, box);
    draw_readings(status, pen, box_after(box, padding));
}

static Response take_event(Panel *panel, App *app, const Event *event)
{
    (void)panel;
    app_perform(app, app_command(app, kinds[event->target].command));
    return EVENT_TAKEN;
}

const PanelType status_panel = {.size = sizeof(Status),
                                .layout = layout,
                                .draw = draw,
                                .describe = describe,
                                .event = take_event};
