/* The population over the last few hundred frames. */
#include "ui/panels/panels.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { RIM = 12, PLOT_HEIGHT = 72, TOP = 64, MOST_POINTS = 240 };

typedef struct {
    Panel panel;
    uint64_t world;
    int count;
    struct {
        Generation generation;
        double population;
    } points[MOST_POINTS];
} Graph;

static void layout(Panel *panel, App *app, Pen pen)
{
    (void)pen;
    Graph *graph = (Graph *)panel;
    const Frame *frame = &app->frame;
    if (graph->world != frame->continuity.world)
        graph->count = 0;
    graph->world = frame->continuity.world;
    while (graph->count > 0 && graph->points[graph->count - 1].generation >= frame->info.generation)
        graph->count--;
    if (graph->count == MOST_POINTS)
        memmove(graph->points, graph->points + 1, --graph->count * sizeof *graph->points);
    graph->points[graph->count].generation = frame->info.generation;
    graph->points[graph->count++].population =
        strtod(population_digits(frame->extent.population).text, NULL);
}

static void draw_ends(Pen pen, Box line, const char *left, const char *right)
{
    draw_label(pen, line, left, pen.theme->quiet_text);
    draw_label(pen, box_after(line, line.width - label_width(pen, right)), right,
               pen.theme->quiet_text);
}

static Digits readable_count(double count)
{
    Digits digits;
    snprintf(digits.text, sizeof digits.text, "%.0f", count);
    return readable(digits);
}

/* Where generations were skipped, the line goes straight between those that were seen. */
static void draw_plot(const Graph *graph, Pen pen, Box plot, double least, double most)
{
    Generation first = graph->points[0].generation;
    double span = (double)(graph->points[graph->count - 1].generation - first);
    int thickness = MAX(pixels(pen, 1.5), 1);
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
        canvas_box(pen.canvas, (Box){plot.x + x, top, 1, plot.y + plot.height - top}, 0,
                   colour_mix(pen.theme->panel, pen.theme->accent, 0.18));
        canvas_box(pen.canvas,
                   (Box){plot.x + x, MIN(top, last_top), 1, abs(top - last_top) + thickness}, 0,
                   pen.theme->accent);
        last_top = top;
    }
}

static void draw(const Panel *panel, const App *app, Pen pen)
{
    if (!app->shows_graph)
        return;
    const Graph *graph = (const Graph *)panel;
    double least = INFINITY;
    double most = 0;
    for (int i = 0; i < graph->count; i++) {
        least = MIN(least, graph->points[i].population);
        most = MAX(most, graph->points[i].population);
    }
    int line_height = pixels(pen, LINE_HEIGHT + 4);
    Box box = {0, pixels(pen, TOP), pixels(pen, 290 + 2 * RIM),
               pixels(pen, PLOT_HEIGHT + RIM) + 2 * line_height};
    box.x = pen.screen.width - pixels(pen, MARGIN) - box.width;
    draw_panel(pen, box);

    Box line = {box.x + pixels(pen, RIM), box.y + pixels(pen, RIM / 2.0),
                box.width - 2 * pixels(pen, RIM), line_height};
    draw_ends(pen, line, "Population",
              phrase_of("%s to %s", readable_count(least).text, readable_count(most).text).text);
    Box plot = {line.x, line.y + line_height, line.width, pixels(pen, PLOT_HEIGHT)};
    draw_plot(graph, pen, plot, least, most);
    line.y = plot.y + plot.height;
    draw_ends(
        pen, line,
        phrase_of("Generation %s", readable(wide_digits(graph->points[0].generation)).text).text,
        readable(wide_digits(graph->points[graph->count - 1].generation)).text);
}

const PanelType graph_panel = {.size = sizeof(Graph), .layout = layout, .draw = draw};
