/* biota render: a picture or a looping animation, with no display. */
#include "analysis/identify.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "cli/start.h"
#include "formats/output.h"
#include "view/image.h"

#include <math.h>

enum { DEFAULT_WIDTH = 800, DEFAULT_HEIGHT = 600, DEFAULT_FRAMES = 120, MOST_LOOP_FRAMES = 5000 };

/* Frames that are worked out but not kept, so that ages and trails are as they would have been. */
enum { REHEARSAL = SHADE_OLD - SHADE_NEWBORN + 1 };

static const double LARGEST_FITTED_CELL = 32;
/* Too fast for births to be eased, and slow enough for trails. */
static const double RATE = 30;
static const double MARGIN = 0.06;

typedef struct {
    const Options *options;
    const Watch *watch;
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
} Studio;

static bool advance(const Studio *studio, Universe *universe, Generation count, Error *error)
{
    return universe_advance(universe, count, studio->watch, error) &&
           (!progress_was_interrupted() || FAIL(error, "interrupted"));
}

/* How far the pattern has come by that generation, in cells. */
static Spot travel_at(const Studio *studio, Generation generation)
{
    const Identity *identity = &studio->identity;
    double periods = identity->period ? (double)(generation - studio->first) / identity->period : 0;
    return (Spot){periods * (double)identity->shift.x, periods * (double)identity->shift.y};
}

static bool plan_loop(Studio *studio, const World *world, Error *error)
{
    Identity *identity = &studio->identity;
    if (!identify(world, studio->options->engine_options, progress_cancel(), identity, error))
        return false;
    int period = MAX(identity->period, 1);
    int frames = period / greatest_common_divisor(period, (int)(studio->step % period));
    if (frames > MOST_LOOP_FRAMES)
        return FAIL(error, "a whole period would be %d frames: choose --frames, or a larger --step",
                    frames);
    studio->frames = identity->period ? frames : DEFAULT_FRAMES;
    studio->frame_time = identity->period && frames <= 6 ? 0.25 : studio->frame_time;
    return true;
}

/* All that any frame will have in it, as the moving camera sees it. */
static bool survey(const Studio *studio, Universe *scout, Rect *seen, Error *error)
{
    for (int frame = 0; frame < studio->frames; frame++) {
        if (!advance(studio, scout, frame > 0 ? studio->step : 0, error))
            return false;
        Spot travel = travel_at(studio, universe_info(scout)->generation);
        Point back = {-(Position)round(travel.x), -(Position)round(travel.y)};
        *seen = rect_union(*seen, rect_moved(universe_extent(scout).bounds, back));
    }
    return true;
}

static void aim(Studio *studio, Grid grid, Rect seen)
{
    const Options *options = studio->options;
    Size size = options->size.width ? options->size : (Size){DEFAULT_WIDTH, DEFAULT_HEIGHT};
    Camera *camera = &studio->camera;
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
static bool plan(Studio *studio, Generation lead, bool is_film, Error *error)
{
    World world;
    if (!universe_capture(studio->universe, &world, error))
        return false;
    Universe *scout = universe_create(&world, studio->options->engine_options, error);
    world_release(&world);
    Rect seen = {0};
    bool planned =
        scout && advance(studio, scout, lead, error) && universe_capture(scout, &world, error);
    studio->first = world.generation;
    planned = planned &&
              (!is_film || studio->options->frames || plan_loop(studio, &world, error)) &&
              survey(studio, scout, &seen, error);
    aim(studio, world.grid, seen);
    world_release(&world);
    universe_destroy(scout);
    return planned;
}

static bool shoot(Studio *studio, Generation step, Layer *layer, Error *error)
{
    const UniverseInfo *info = universe_info(studio->universe);
    if (!advance(studio, studio->universe, step, error))
        return false;
    *layer = (Layer){&studio->cell_colours, studio->camera, info->grid, RULING_LINES, 1};
    /* The nudge keeps a cell's edge off the middle of a pixel, where rounding could break the loop.
     */
    Spot travel = travel_at(studio, info->generation);
    camera_drag(&layer->camera,
                (Spot){0.01 - travel.x * layer->camera.zoom, 0.01 - travel.y * layer->camera.zoom});
    studio->time += 1 / RATE;
    return universe_rasterise(studio->universe, camera_view(&layer->camera, grid_area(info->grid)),
                              &studio->raster, error) &&
           cell_colours_take(&studio->cell_colours, &studio->raster, step, RATE, studio->time,
                             error);
}

static bool rehearse(Studio *studio, int frames, Layer *layer, Error *error)
{
    bool is_well = shoot(studio, 0, layer, error);
    for (int frame = 0; frame < frames && is_well; frame++)
        is_well = shoot(studio, studio->step, layer, error);
    return is_well && image_paint(&studio->image, layer, error);
}

static bool film(Studio *studio, Error *error)
{
    Film *film = film_begin(studio->options->output, &studio->image, error);
    bool is_whole = film && film_add(film, &studio->image, studio->frame_time, error);
    for (int frame = 1; frame < studio->frames && is_whole; frame++) {
        Layer layer;
        is_whole = shoot(studio, studio->step, &layer, error) &&
                   image_paint(&studio->image, &layer, error) &&
                   film_add(film, &studio->image, studio->frame_time, error);
    }
    return film_end(film, is_whole, error);
}

static bool render(Studio *studio, bool is_film, Error *error)
{
    const Options *options = studio->options;
    int rehearsal = (int)MIN(options->generations / studio->step, REHEARSAL / studio->step + 1);
    Generation lead = rehearsal * studio->step;
    if (!output_check(options->output, error) ||
        !advance(studio, studio->universe, options->generations - lead, error) ||
        !plan(studio, lead, is_film, error))
        return false;

    /* A loop has no beginning, so it is rehearsed until it is the same every time round. */
    if (studio->identity.period)
        rehearsal += ROUND_UP(REHEARSAL, studio->frames);
    Layer layer;
    return rehearse(studio, rehearsal, &layer, error) &&
           (is_film ? film(studio, error) : image_save_png(&studio->image, options->output, error));
}

ExitStatus command_render(Options *options, Error *error)
{
    const char *ending = options->output ? strrchr(options->output, '.') : NULL;
    bool is_film = ending && same_name(ending, ".gif");
    if (!is_film && !(ending && same_name(ending, ".png"))) {
        error_set(error, "name a picture to write, as in -o life.png or -o life.gif");
        return EXIT_USAGE;
    }
    if (!is_film && (options->frames || options->step)) {
        error_set(error, "--frames and --step are only for a GIF");
        return EXIT_USAGE;
    }
    Studio studio = {options, .theme = theme_default(), .step = MAX(options->step, 1),
                     .frames = MAX(options->frames, 1), .frame_time = 0.07};
    if (options->theme && !theme_load(options->theme, &studio.theme, error))
        return EXIT_FAILED;
    ExitStatus status = start_without_display(options, &studio.universe, error);
    if (status != EXIT_DONE)
        return status;

    ProgressLine progress = progress_begin(NULL, 0);
    studio.watch = &(Watch){progress_wants_stop, &progress};
    cell_colours_set_look(&studio.cell_colours, &studio.theme,
                          universe_info(studio.universe)->rule.states, false);
    bool rendered = render(&studio, is_film, error);
    progress_end(&progress);
    if (!rendered)
        error_locate(error, options->output, 0);
    image_release(&studio.image);
    cell_colours_release(&studio.cell_colours);
    raster_release(&studio.raster);
    universe_destroy(studio.universe);
    return rendered ? EXIT_DONE : progress_was_interrupted() ? EXIT_INTERRUPTED : EXIT_FAILED;
}
