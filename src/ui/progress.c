/* Shows that something long is going on, and how to stop it. */
#include "ui/panels.h"
#include "ui/widgets.h"

#include <stdio.h>

enum { WIDTH = 400, RIM = 10, BAR = 4 };

static int draw_way_out(const Ui *ui, Canvas *canvas, Box line)
{
    int width = draw_key(ui, canvas, line, "Esc") + pixels(ui, 7);
    return width + draw_label(ui, canvas, box_after(line, width), "stop", ui->theme->quiet_text);
}

Box progress_draw(const Ui *ui, Canvas *canvas)
{
    const Frame *frame = &ui->frame;
    int rim = pixels(ui, RIM);
    int padding = pixels(ui, PADDING);
    int bar_room = frame->is_opening ? 0 : rim + pixels(ui, BAR);
    Box box = message_box(ui, pixels(ui, WIDTH), 2 * rim + pixels(ui, LINE_HEIGHT) + bar_room);
    draw_panel(ui, canvas, box);

    char text[160] = "Opening the file…";
    if (!frame->is_opening)
        snprintf(text, sizeof text, "Going to generation %s",
                 readable(wide_digits(frame->journey.to)).text);
    Canvas ruler = ruler_for(canvas);
    Box line = {box.x + padding, box.y + rim, box.width - 2 * padding, pixels(ui, LINE_HEIGHT)};
    draw_label(ui, canvas, line, text, ui->theme->text);
    draw_way_out(ui, canvas, box_after(line, line.width - draw_way_out(ui, &ruler, line)));
    if (frame->is_opening)
        return box;

    Journey journey = frame->journey;
    double share =
        (double)(frame->facts.generation - journey.from) / (double)(journey.to - journey.from);
    Box bar = {line.x, line.y + line.height + pixels(ui, RIM - 2), line.width, pixels(ui, BAR)};
    canvas_box(canvas, bar, bar.height, ui->theme->outline);
    bar.width = MAX((int)(share * bar.width), bar.height);
    canvas_box(canvas, bar, bar.height, ui->theme->accent);
    return box;
}
