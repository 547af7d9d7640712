/* A passing message, wrapped to fit the window. */
#include "ui/panels.h"
#include "ui/widgets.h"

enum { WIDEST = 640, MOST_LINES = 8, RIM = 11 };

Box toast_draw(const Ui *ui, Canvas *canvas)
{
    int padding = pixels(ui, PADDING);
    int rim = pixels(ui, RIM);
    int room = ui->viewport.camera.width - 2 * (pixels(ui, MARGIN) + padding);
    Paragraph text =
        wrap(ui, canvas, ui->toast.text.message, CLAMP(room, 1, pixels(ui, WIDEST)), MOST_LINES);
    Box box =
        message_box(ui, text.width + 2 * padding, text.count * pixels(ui, LINE_HEIGHT) + 2 * rim);
    draw_panel(ui, canvas, box);
    draw_paragraph(ui, canvas, box_below(box_after(box, padding), rim), &text,
                   ui->toast.is_failure ? ui->theme.warning : ui->theme.text);
    return box;
}
