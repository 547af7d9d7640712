/* The status line. */
#include "ui/commands.h"
#include "ui/panels.h"
#include "ui/pointer.h"
#include "ui/widgets.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { FIELD_GAP = 16, LABEL_GAP = 6, MOST_SLACK = 70, ROOM_FOR_LABELS = 740 };

typedef struct {
    const char *label, *short_label;
    Phrase value;
    bool changes;        /* Its digits get equal widths, so that it does not jitter. */
    const char *command; /* For a click on it, or NULL. */
} Reading;

enum { GENERATION, POPULATION, SPEED, RULE, GRID, ENGINE, SELECTION, PLACE };

/* In a narrow window the labels go first, and then the readings in this order. */
static const int SPARED_FIRST[] = {ENGINE, GRID, RULE, PLACE, SELECTION, SPEED};

static Digits readable_rate(double rate)
{
    Digits digits = readable(wide_digits((Wide)round(rate)));
    if (rate < 10 && rate != round(rate))
        snprintf(digits.text, sizeof digits.text, "%.1f", rate);
    return digits;
}

static Phrase describe_speed(const Ui *ui)
{
    double set = ui->speed.rate;
    double achieved = ui->frame.achieved;
    Phrase speed = isinf(set)           ? phrase_of("max")
                   : ui->speed.leap > 0 ? phrase_of("leaps of 2^%d", ui->speed.leap)
                                        : phrase_of("%s/s", readable_rate(set).text);
    bool is_behind =
        ui->frame.running && !is_busy(&ui->frame) && achieved > 0 && achieved < 0.9 * set;
    return is_behind ? phrase_of("%s (%s/s)", speed.text, readable_rate(achieved).text) : speed;
}

static Digits signed_readable(Wide value)
{
    Digits digits = readable(wide_digits(value < 0 ? -value : value));
    Digits result;
    snprintf(result.text, sizeof result.text, "%s%.100s", value < 0 ? "-" : "", digits.text);
    return result;
}

/* One that has nothing to say is left empty. */
static void take_readings(const Ui *ui, Reading *readings)
{
    const Frame *frame = &ui->frame;
    Rect selection = pointer_selection(ui);
    Point cell = pointer_cell(ui);
    Phrase size = phrase_of("%s×%s", readable(wide_digits(selection.width)).text,
                            readable(wide_digits(selection.height)).text);
    Phrase place =
        phrase_of("x %s  y %s", signed_readable(cell.x).text, signed_readable(cell.y).text);
    const Reading all[STATUS_FIELDS] = {
        {"Generation", "Gen", phrase_of("%s", readable(wide_digits(frame->info.generation)).text),
         true, "play.go-to"},
        {"Population", "Pop",
         phrase_of("%s", readable(population_digits(frame->extent.population)).text), true,
         "world.graph"},
        {"Speed", "", describe_speed(ui), true, NULL},
        {"Rule", "", phrase_of("%s", rule_text(frame->info.rule)), false, "world.rule"},
        {"Grid", "",
         phrase_of("%s", grid_description(frame->info.grid, ui->host.is_terminal ? "x" : "×").text),
         false, "world.grid"},
        {"Engine", "", phrase_of("%s", frame->info.engine), false, NULL},
        {"Selection", "Sel", rect_is_empty(selection) ? (Phrase){""} : size, true, NULL},
        {"", "", ui->pointer.is_inside && !ui_hides_pointer(ui) ? place : (Phrase){""}, true, NULL},
    };
    memcpy(readings, all, sizeof all);
}

Phrase status_text(const Ui *ui)
{
    Reading readings[STATUS_FIELDS];
    take_readings(ui, readings);
    Phrase text = phrase_of("%s", ui->frame.running ? "Running" : "Paused ");
    for (const Reading *reading = readings; reading <= &readings[ENGINE]; reading++)
        text = phrase_of("%s  %s%s%s", text.text, reading->short_label,
                         *reading->short_label ? " " : "", reading->value.text);
    return text;
}

static int draw_reading(Ui *ui, Canvas *canvas, Box line, const Reading *readings, int index,
                        bool brief)
{
    const Reading *reading = &readings[index];
    const char *label = brief ? reading->short_label : reading->label;
    int width = draw_label(ui, canvas, line, label, ui->theme.quiet_text);
    width += *label ? pixels(ui, LABEL_GAP) : 0;
    if (!reading->changes)
        return width +
               draw_label(ui, canvas, box_after(line, width), reading->value.text, ui->theme.text);

    int value_width = draw_figures(ui, canvas, box_after(line, width), reading->value.text);
    int *widest = &ui->status_widths[index];
    *widest = MAX(*widest > value_width + pixels(ui, MOST_SLACK) ? 0 : *widest,
                  MAX(value_width, pixels(ui, 28)));
    return width + *widest;
}

static void click(Ui *ui, int command)
{
    command_perform(ui, command_at(command));
}

static int draw_readings(Ui *ui, Canvas *canvas, Box line, const Reading *readings, bool brief)
{
    int gap = pixels(ui, FIELD_GAP);
    int width = -gap;
    for (int i = 0; i < STATUS_FIELDS; i++) {
        if (!*readings[i].value.text)
            continue;
        Box place = box_after(line, width + gap);
        place.width = draw_reading(ui, canvas, place, readings, i, brief);
        width += gap + place.width;
        if (readings[i].command && canvas->opacity > 0) {
            int command = (int)(command_named(readings[i].command) - command_at(0));
            draw_clickable(ui, canvas,
                           (Hotspot){box_inset(box_grown(place, -pixels(ui, 4)), -pixels(ui, 10)),
                                     click, command},
                           false);
        }
    }
    return width;
}

void status_draw(Ui *ui, Canvas *canvas)
{
    Reading readings[STATUS_FIELDS];
    take_readings(ui, readings);
    int margin = pixels(ui, MARGIN);
    int padding = pixels(ui, PADDING);
    int room = ui->viewport.camera.width - 2 * (margin + padding);
    Box box = {.x = margin, .height = pixels(ui, BAR_HEIGHT)};
    box.y = ui->viewport.camera.height - margin - box.height;

    Canvas ruler = ruler_for(canvas);
    bool brief = room < pixels(ui, ROOM_FOR_LABELS) ||
                 draw_readings(ui, &ruler, box, readings, false) > room;
    for (int i = 0;
         i < COUNT(SPARED_FIRST) && draw_readings(ui, &ruler, box, readings, brief) > room; i++)
        readings[SPARED_FIRST[i]].value = (Phrase){""};

    box.width = draw_readings(ui, &ruler, box, readings, brief) + 2 * padding;
    draw_panel(ui, canvas, box);
    add_hotspot(ui, (Hotspot){.box = box});
    draw_readings(ui, canvas, box_after(box, padding), readings, brief);
}
