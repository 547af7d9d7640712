/* biota render: a picture or a looping animation, with no display. */
#include "analysis/bulk.h"
#include "analysis/identify.h"
#include "cli/commands.h"
#include "cli/progress_line.h"
#include "cli/start.h"
#include "platform/atomic_file.h"
#include "view/image.h"

#include <math.h>

enum { DEFAULT_WIDTH = 800, DEFAULT_HEIGHT = 600, DEFAULT_FRAMES = 120, MOST_LOOP_FRAMES = 5000 };

/* Frames that are worked out but not kept, so that ages and trails are as they would have been. */
enum { WARM_UP = SHADE_OLD - SHADE_NEWBORN + 1 };

static const double LARGEST_FITTED_CELL = 32;
/* Too fast for births to be eased, and slow enough for trails. */
static const double RATE = 30;
static const double MARGIN = 0.06;

typedef struct {
    const Options *options;
    ProgressLine line;
    Universe *universe;
    Theme theme;
    Generation step;
    int frames;
    Identity
        identity;  /* If it has a period, the frames make a loop and the camera moves with it. */
    Camera camera; /* At the first frame. */
    Generation first;
    Seconds frame_time, time;
    Raster raster;
    CellColours cell_colours;
    Image image;
} Rendering;

static bool advance(const Rendering *rendering, Universe *universe, Generation count, Error *error)
{
    return universe_advance(universe, count, rendering->line.cancel, error) &&
           check_not_cancelled(rendering->line.cancel, error);
}

/* How far the pattern has come by that generation, in cells. */
static Spot travel_at(const Rendering *rendering, Generation generation)
{
    const Identity *identity = &rendering->identity;
    double periods =
        identity->period ? (double)(generation - rendering->first) / identity->period : 0;
    return (Spot){periods * (double)identity->shift.x, periods * (double)identity->shift.y};
}

static bool plan_loop(Rendering *rendering, const World *world, Error *error)
{
    Identity *identity = &rendering->identity;
    if (!identify(world, rendering->options->engine_options, rendering->line.cancel, identity,
                  error))
        return false;
    int period = MAX(identity->period, 1);
    int frames = period / greatest_common_divisor(period, (int)(rendering->step % period));
    if (frames > MOST_LOOP_FRAMES)
        return FAIL(error, "a whole period would be %d frames: choose --frames, or a larger --step",
                    frames);
    rendering->frames = identity->period ? frames : DEFAULT_FRAMES;
    rendering->frame_time = identity->period && frames <= 6 ? 0.25 : rendering->frame_time;
    return true;
}

/* All that any frame will have in it, as the moving camera sees it. */
static bool survey(const Rendering *rendering, Universe *copy, Rect *seen, Error *error)
{
    for (int frame = 0; frame < rendering->frames; frame++) {
        if (!advance(rendering, copy, frame > 0 ? rendering->step : 0, error))
            return false;
        Spot travel = travel_at(rendering, universe_info(copy)->generation);
        Point back = {-(Position)round(travel.x), -(Position)round(travel.y)};
        /* Nothing has got away from a pattern that repeats, or that has not been run. */
        bool is_whole = rendering->identity.period || universe_info(copy)->generation == 0;
        Rect shown = is_whole ? universe_extent(copy).bounds : universe_bulk(copy);
        *seen = rect_union(*seen, rect_moved(shown, back));
    }
    return true;
}

static void aim_camera(Rendering *rendering, Grid grid, Rect seen)
{
    const Options *options = rendering->options;
    Size size = options->size.width ? options->size : (Size){DEFAULT_WIDTH, DEFAULT_HEIGHT};
    Camera *camera = &rendering->camera;
    *camera = (Camera){.width = size.width, .height = size.height};
    seen = rect_is_empty(seen) ? rect_centred(2, 2) : seen;
    double zoom =
        camera_zoom_to_fit(camera, seen, (Spot){MARGIN * size.width, MARGIN * size.height});
    zoom = MIN(zoom >= 2 ? floor(zoom) : zoom, LARGEST_FITTED_CELL);
    if (grid_is_finite(grid) && camera_zoom_to_fit(camera, grid_area(grid), (Spot){0, 0}) >= zoom) {
        seen = grid_area(grid);
        zoom = camera_zoom_to_fit(camera, seen, (Spot){0, 0});
    }
    camera->zoom = options->zoom > 0 ? options->zoom : zoom;
    camera_centre_on(camera, seen);
}

/* A copy goes on ahead, to find what the pictures must hold. */
static bool plan(Rendering *rendering, Generation lead, bool is_gif, Error *error)
{
    World world;
    if (!universe_capture(rendering->universe, &world, error))
        return false;
    Universe *copy = universe_create(&world, rendering->options->engine_options, error);
    world_release(&world);
    Rect seen = {0};
    bool planned =
        copy && advance(rendering, copy, lead, error) && universe_capture(copy, &world, error);
    rendering->first = world.generation;
    planned = planned &&
              (!is_gif || rendering->options->frames || plan_loop(rendering, &world, error)) &&
              survey(rendering, copy, &seen, error);
    aim_camera(rendering, world.grid, seen);
    world_release(&world);
    universe_destroy(copy);
    return planned;
}

static bool draw_next(Rendering *rendering, Generation step, Layer *layer, Error *error)
{
    const UniverseInfo *info = universe_info(rendering->universe);
    if (!advance(rendering, rendering->universe, step, error))
        return false;
    *layer = (Layer){&rendering->cell_colours, rendering->camera, grid_area(info->grid),
                     RULING_LINES, 1};
    /* The nudge keeps a cell's edge off the middle of a pixel, where rounding could break the loop.
     */
    Spot travel = travel_at(rendering, info->generation);
    camera_drag(&layer->camera,
                (Spot){0.01 - travel.x * layer->camera.zoom, 0.01 - travel.y * layer->camera.zoom});
    rendering->time += 1 / RATE;
    return universe_rasterise(rendering->universe,
                              camera_view(&layer->camera, grid_area(info->grid)),
                              &rendering->raster, error) &&
           cell_colours_take(&rendering->cell_colours, &rendering->raster, step, RATE,
                             rendering->time, error);
}

static bool warm_up(Rendering *rendering, int frames, Layer *layer, Error *error)
{
    bool is_drawn = draw_next(rendering, 0, layer, error);
    for (int frame = 0; frame < frames && is_drawn; frame++)
        is_drawn = draw_next(rendering, rendering->step, layer, error);
    return is_drawn && image_paint(&rendering->image, layer, error);
}

static bool write_gif(Rendering *rendering, Error *error)
{
    Gif *gif = gif_begin(rendering->options->output, &rendering->image, error);
    bool is_whole = gif && gif_add(gif, &rendering->image, rendering->frame_time, error);
    for (int frame = 1; frame < rendering->frames && is_whole; frame++) {
        Layer layer;
        progress_set(&rendering->line.progress, frame, rendering->frames);
        is_whole = draw_next(rendering, rendering->step, &layer, error) &&
                   image_paint(&rendering->image, &layer, error) &&
                   gif_add(gif, &rendering->image, rendering->frame_time, error);
    }
    return gif_end(gif, is_whole, error);
}

static bool render(Rendering *rendering, bool is_gif, Error *error)
{
    const Options *options = rendering->options;
    int warm_up_frames =
        (int)MIN(options->generations / rendering->step, WARM_UP / rendering->step + 1);
    Generation lead = warm_up_frames * rendering->step;
    if (!atomic_file_check(options->output, error) ||
        !progress_line_advance(&rendering->line, rendering->universe, options->generations - lead,
                               error))
        return false;
    progress_set(&rendering->line.progress, 0, 1);
    progress_line_set_label(&rendering->line, phrase_of("drawing"));
    if (!check_not_cancelled(rendering->line.cancel, error) ||
        !plan(rendering, lead, is_gif, error))
        return false;

    /* A loop has no beginning, so it is warmed up until it is the same every time round. */
    if (rendering->identity.period)
        warm_up_frames += ROUND_UP(WARM_UP, rendering->frames);
    Layer layer;
    return warm_up(rendering, warm_up_frames, &layer, error) &&
           (is_gif ? write_gif(rendering, error)
                   : image_save_png(&rendering->image, options->output, rendering->line.cancel,
                                    error));
}

ExitStatus command_render(Options *options, Error *error)
{
    const char *ending = options->output ? strrchr(options->output, '.') : NULL;
    bool is_gif = ending && same_name(ending, ".gif");
    if (!is_gif && !(ending && same_name(ending, ".png"))) {
        error_set(error, "name a picture to write, as in -o life.png or -o life.gif");
        return EXIT_USAGE;
    }
    if (!is_gif && (options->frames || options->step)) {
        error_set(error, "--frames and --step are only for a GIF");
        return EXIT_USAGE;
    }
    Rendering rendering = {.options = options,
                           .theme = theme_default(),
                           .step = MAX(options->step, 1),
                           .frames = MAX(options->frames, 1),
                           .frame_time = 0.07};
    if (options->theme && !theme_load(options->theme, &rendering.theme, error))
        return EXIT_FAILED;
    ExitStatus status = start_without_display(options, &rendering.universe, error);
    if (status != EXIT_DONE)
        return status;

    progress_line_begin(&rendering.line, "working");
    cell_colours_set_look(&rendering.cell_colours, &rendering.theme,
                          rule_states(universe_info(rendering.universe)->rule), false);
    bool rendered = render(&rendering, is_gif, error);
    progress_line_end(&rendering.line);
    if (!rendered)
        error_locate(error, options->output, 0);
    image_release(&rendering.image);
    cell_colours_release(&rendering.cell_colours);
    raster_release(&rendering.raster);
    universe_destroy(rendering.universe);
    if (rendered)
        return EXIT_DONE;
    return is_cancelled(rendering.line.cancel) ? EXIT_INTERRUPTED : EXIT_FAILED;
}
