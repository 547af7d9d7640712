/* Shows that something long is going on, and how to stop it. */
#include "ui/panels.h"
#include "ui/widgets.h"

enum { WIDTH = 400, RIM = 10, BAR = 4 };

static int draw_way_out(const Ui *ui, Canvas *canvas, Box line)
{
    int width = draw_key(ui, canvas, line, "Esc") + pixels(ui, 7);
    return width + draw_label(ui, canvas, box_after(line, width), "stop", ui->theme.quiet_text);
}

Phrase progress_text(const Frame *frame)
{
    if (frame->chore != CHORE_NONE)
        return phrase_of("%s…", frame->chore == CHORE_OPENING ? "Opening the file" : "Identifying");
    return phrase_of("Going to generation %s", readable(wide_digits(frame->journey.to)).text);
}

Box progress_draw(const Ui *ui, Canvas *canvas)
{
    const Frame *frame = &ui->frame;
    int rim = pixels(ui, RIM);
    int padding = pixels(ui, PADDING);
    int bar_room = frame->chore != CHORE_NONE ? 0 : rim + pixels(ui, BAR);
    Box box = message_box(ui, pixels(ui, WIDTH), 2 * rim + pixels(ui, LINE_HEIGHT) + bar_room);
    draw_panel(ui, canvas, box);

    Canvas ruler = ruler_for(canvas);
    Box line = {box.x + padding, box.y + rim, box.width - 2 * padding, pixels(ui, LINE_HEIGHT)};
    draw_label(ui, canvas, line, progress_text(frame).text, ui->theme.text);
    draw_way_out(ui, canvas, box_after(line, line.width - draw_way_out(ui, &ruler, line)));
    if (frame->chore != CHORE_NONE)
        return box;

    Journey journey = frame->journey;
    double share =
        (double)(frame->info.generation - journey.from) / (double)(journey.to - journey.from);
    Box bar = {line.x, line.y + line.height + pixels(ui, RIM - 2), line.width, pixels(ui, BAR)};
    canvas_box(canvas, bar, bar.height, ui->theme.outline);
    bar.width = MAX((int)(share * bar.width), bar.height);
    canvas_box(canvas, bar, bar.height, ui->theme.accent);
    return box;
}
