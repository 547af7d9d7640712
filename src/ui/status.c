/* The status line. */
#include "ui/panels.h"
#include "ui/widgets.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { FIELD_GAP = 16, LABEL_GAP = 6 };

typedef struct {
    const char *label, *short_label;
    char value[sizeof(RuleText)];
    bool changes; /* Its digits get equal widths, so that it does not jitter. */
} Field;

static Digits readable_rate(double rate)
{
    Digits digits = readable(wide_digits((Wide)round(rate)));
    if (rate < 10 && rate != round(rate))
        snprintf(digits.text, sizeof digits.text, "%.1f", rate);
    return digits;
}

static void describe_speed(const Ui *ui, char *text, size_t size)
{
    double set = ui->speed.rate;
    double achieved = ui->frame.achieved;
    int length = isinf(set)           ? snprintf(text, size, "max")
                 : ui->speed.leap > 0 ? snprintf(text, size, "leaps of 2^%d", ui->speed.leap)
                                      : snprintf(text, size, "%.30s/s", readable_rate(set).text);
    if (ui->frame.running && !is_busy(&ui->frame) && achieved > 0 && achieved < 0.9 * set)
        snprintf(text + length, size - (size_t)length, " (%.30s/s)", readable_rate(achieved).text);
}

static int fill_fields(const Ui *ui, Field *fields)
{
    const Frame *frame = &ui->frame;
    const size_t size = sizeof fields->value;
    Field *field = fields;

    *field = (Field){"Generation", "Gen", .changes = true};
    snprintf(field++->value, size, "%s", readable(wide_digits(frame->facts.generation)).text);
    *field = (Field){"Population", "Pop", .changes = true};
    snprintf(field++->value, size, "%s",
             readable(population_digits(frame->census.population)).text);
    *field = (Field){"Speed", "", .changes = true};
    describe_speed(ui, field++->value, size);
    *field = (Field){"Rule", "", .changes = false};
    snprintf(field++->value, size, "%s", rule_text(frame->facts.rule).text);
    *field = (Field){"Grid", "", .changes = false};
    snprintf(field++->value, size, "%s", grid_description(frame->facts.grid, "×").text);
    *field = (Field){"Engine", "", .changes = false};
    snprintf(field++->value, size, "%s", frame->facts.engine);
    return (int)(field - fields);
}

static int draw_field(Ui *ui, Canvas *canvas, Box line, const Field *fields, int index, bool brief)
{
    const Field *field = &fields[index];
    const char *label = brief ? field->short_label : field->label;
    int width = draw_label(ui, canvas, line, label, ui->theme->quiet_text);
    width += *label ? pixels(ui, LABEL_GAP) : 0;
    if (!field->changes)
        return width +
               draw_label(ui, canvas, box_after(line, width), field->value, ui->theme->text);

    int value_width = draw_figures(ui, canvas, box_after(line, width), field->value);
    ui->status_widths[index] = MAX(ui->status_widths[index], MAX(value_width, pixels(ui, 28)));
    return width + ui->status_widths[index];
}

static int draw_fields(Ui *ui, Canvas *canvas, Box line, const Field *fields, int count, bool brief)
{
    int width = 0;
    for (int i = 0; i < count; i++) {
        width += i > 0 ? pixels(ui, FIELD_GAP) : 0;
        width += draw_field(ui, canvas, box_after(line, width), fields, i, brief);
    }
    return width;
}

Box status_draw(Ui *ui, Canvas *canvas)
{
    Field fields[STATUS_FIELDS];
    int count = fill_fields(ui, fields);
    int margin = pixels(ui, MARGIN);
    int padding = pixels(ui, PADDING);
    int room = ui->viewport.camera.width - 2 * (margin + padding);
    Box box = {.x = margin, .height = pixels(ui, BAR_HEIGHT)};
    box.y = ui->viewport.camera.height - margin - box.height;

    /* In a narrow window the labels go first, and then the last fields. */
    Canvas ruler = ruler_for(canvas);
    bool brief = draw_fields(ui, &ruler, box, fields, count, false) > room;
    while (count > 1 && draw_fields(ui, &ruler, box, fields, count, brief) > room)
        count--;
    box.width = draw_fields(ui, &ruler, box, fields, count, brief) + 2 * padding;
    draw_panel(ui, canvas, box);
    draw_fields(ui, canvas, box_after(box, padding), fields, count, brief);
    return box;
}
