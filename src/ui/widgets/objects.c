#include "ui/widgets/objects.h"

#include "view/palette.h"

enum { LARGEST_CELL = 9, RIM = 3, MOST_DRAWN = 2000 };

void draw_thumbnail(Pen pen, Box box, Cells cells)
{
    if (pen.canvas == pen.ruler || cells.count == 0)
        return;
    canvas_box(pen.canvas, box, pixels(pen, 5), pen.theme->background);
    Rect bounds = cells_bounds(cells);
    Box room = box_grown(box, -pixels(pen, RIM));
    double zoom = MIN(room.width / (double)bounds.width, room.height / (double)bounds.height);
    zoom = zoom >= 1 ? MIN((int)zoom, pixels(pen, LARGEST_CELL)) : zoom;
    int side = MAX((int)zoom - (zoom >= 4), 1);
    int left = room.x + (int)(room.width - zoom * (double)bounds.width) / 2;
    int top = room.y + (int)(room.height - zoom * (double)bounds.height) / 2;
    Colour colour = palette_plain(pen.theme, 1).colours[1];
    for (size_t i = 0; i < cells.count; i += DIVIDE_UP(cells.count, MOST_DRAWN)) {
        Box cell = {left + (int)(zoom * (double)(cells.at[i].x - bounds.x)),
                    top + (int)(zoom * (double)(cells.at[i].y - bounds.y)), side, side};
        canvas_box(pen.canvas, cell, 0, colour);
    }
}

Phrase label_title(const ObjectLabel *label)
{
    return *label->name.text ? label->name : phrase_capitalised(label->kind);
}

Phrase label_detail(const ObjectLabel *label)
{
    const char *kind = *label->name.text ? label->kind.text : "";
    return phrase_of("%s%s%s", kind, *kind && *label->rarity.text ? " · " : "", label->rarity.text);
}
