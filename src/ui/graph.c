/* The population over the last few hundred frames. */
#include "ui/panels.h"
#include "ui/widgets.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { RIM = 12, PLOT_HEIGHT = 72, TOP = 64 };

void graph_note(Graph *graph, const Frame *frame)
{
    Generation now = frame->info.generation;
    while (graph->count > 0 &&
           (frame->news.replaced || graph->points[graph->count - 1].generation >= now))
        graph->count--;
    if (graph->count == GRAPH_POINTS)
        memmove(graph->points, graph->points + 1, --graph->count * sizeof *graph->points);
    graph->points[graph->count].generation = now;
    graph->points[graph->count++].population =
        strtod(population_digits(frame->extent.population).text, NULL);
}

static void draw_ends(const Ui *ui, Canvas *canvas, Box line, const char *left, const char *right)
{
    draw_label(ui, canvas, line, left, ui->theme.quiet_text);
    draw_label(ui, canvas, box_after(line, line.width - label_width(ui, canvas, right)), right,
               ui->theme.quiet_text);
}

static Digits readable_count(double count)
{
    Digits digits;
    snprintf(digits.text, sizeof digits.text, "%.0f", count);
    return readable(digits);
}

/* Where generations were skipped, the line goes straight between those that were seen. */
static void draw_plot(const Ui *ui, Canvas *canvas, Box plot, double least, double most)
{
    const Graph *graph = &ui->graph;
    Generation first = graph->points[0].generation;
    double span = (double)(graph->points[graph->count - 1].generation - first);
    int thickness = MAX(pixels(ui, 1.5), 1);
    int last_top = -1;
    for (int x = 0, i = 0; x < plot.width; x++) {
        double time = span * x / (plot.width - 1);
        while (i + 2 < graph->count && (double)(graph->points[i + 1].generation - first) < time)
            i++;
        int next = MIN(i + 1, graph->count - 1);
        double gap = (double)(graph->points[next].generation - graph->points[i].generation);
        double share = (time - (double)(graph->points[i].generation - first)) / MAX(gap, 1);
        double population =
            graph->points[i].population * (1 - share) + graph->points[next].population * share;
        double height = most > least ? (population - least) / (most - least) : 0.5;
        int top = plot.y + (int)round((1 - height) * (plot.height - thickness));
        last_top = last_top < 0 ? top : last_top;
        canvas_box(canvas, (Box){plot.x + x, top, 1, plot.y + plot.height - top}, 0,
                   colour_mix(ui->theme.panel, ui->theme.accent, 0.18));
        canvas_box(canvas,
                   (Box){plot.x + x, MIN(top, last_top), 1, abs(top - last_top) + thickness}, 0,
                   ui->theme.accent);
        last_top = top;
    }
}

void graph_draw(Ui *ui, Canvas *canvas)
{
    const Graph *graph = &ui->graph;
    double least = INFINITY;
    double most = 0;
    for (int i = 0; i < graph->count; i++) {
        least = MIN(least, graph->points[i].population);
        most = MAX(most, graph->points[i].population);
    }
    int line_height = pixels(ui, LINE_HEIGHT + 4);
    Box box = {0, pixels(ui, TOP), pixels(ui, 290 + 2 * RIM),
               pixels(ui, PLOT_HEIGHT + RIM) + 2 * line_height};
    box.x = ui->viewport.camera.width - pixels(ui, MARGIN) - box.width;
    draw_panel(ui, canvas, box);
    add_hotspot(ui, (Hotspot){.box = box});

    Box line = {box.x + pixels(ui, RIM), box.y + pixels(ui, RIM / 2.0),
                box.width - 2 * pixels(ui, RIM), line_height};
    draw_ends(ui, canvas, line, "Population",
              phrase_of("%s to %s", readable_count(least).text, readable_count(most).text).text);
    Box plot = {line.x, line.y + line_height, line.width, pixels(ui, PLOT_HEIGHT)};
    draw_plot(ui, canvas, plot, least, most);
    line.y = plot.y + plot.height;
    draw_ends(
        ui, canvas, line,
        phrase_of("Generation %s", readable(wide_digits(graph->points[0].generation)).text).text,
        readable(wide_digits(graph->points[graph->count - 1].generation)).text);
}
