#include "screensaver/show.h"

#include "view/draw_cells.h"

#include <math.h>
#include <stdlib.h>

static const Seconds CROSS_FADE = 2;
static const Seconds CAPTION_FROM = 2, CAPTION_UNTIL = 7;
static const Seconds LONGEST_GAP = 1;
static const Seconds FOLLOWING_TIME = 3;
static const Seconds LOOKING_INTERVAL = 0.5;

/* A scene being shown. */
typedef struct {
    Scene scene;
    Seconds time, looked_at;
    Generation first;
    Shot shot, wanted;
    Camera camera;
    bool has_whole_cells;
    Raster raster;
    CellColours cell_colours;
} Take;

struct Show {
    Director director;
    Theme theme;
    bool is_calm, has_whole_cells;
    Seconds updated_at;
    Take past, present;
};

Show *show_create(const ShowSetup *setup, Error *error)
{
    Show *show = allocate(sizeof *show, error);
    if (!show)
        return NULL;
    show->director = (Director){
        {setup->seed}, setup->rule, setup->rate, .engine_options = setup->engine_options};
    show->director.engine_options.engine = NULL;
    show->director.engine_options.threads = 1;
    show->theme = setup->theme ? *setup->theme : theme_default();
    show->is_calm = setup->is_calm;
    show->has_whole_cells = setup->has_whole_cells;
    return show;
}

static void release(Take *take)
{
    universe_destroy(take->scene.universe);
    raster_release(&take->raster);
    cell_colours_release(&take->cell_colours);
    *take = (Take){0};
}

void show_destroy(Show *show)
{
    if (!show)
        return;
    release(&show->past);
    release(&show->present);
    free(show);
}

static Shot shot_between(Shot from, Shot to, double share)
{
    return (Shot){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share,
                  from.span * pow(to.span / from.span, share)};
}

/* Where most of the cells in view are. The few gliders that have got away count for little. */
static Shot shot_of_crowd(const Take *take)
{
    View view = take->raster.view;
    double count = 0;
    Spot sum = {0, 0};
    Spot spread = {0, 0};
    for (int y = 0; y < view.height; y++) {
        const uint8_t *row = take->raster.samples + (ptrdiff_t)y * view.width;
        for (const uint8_t *at = row; (at = memchr(at, 1, (size_t)(row + view.width - at))); at++) {
            Spot place = {(double)(view.origin.x + (at - row)), (double)(view.origin.y + y)};
            count++;
            sum = (Spot){sum.x + place.x, sum.y + place.y};
            spread = (Spot){spread.x + fabs(place.x - take->wanted.x),
                            spread.y + fabs(place.y - take->wanted.y)};
        }
    }
    if (count == 0)
        return take->wanted;
    double aspect = (double)take->camera.width / take->camera.height;
    double span = 4.4 * MAX(spread.y, spread.x / aspect) / count;
    return (Shot){sum.x / count, sum.y / count,
                  CLAMP(span, take->scene.from.span, take->scene.to.span)};
}

static void aim(Take *take, Size screen, Seconds passed)
{
    const Scene *scene = &take->scene;
    if (scene->follows_cells && take->time >= take->looked_at + LOOKING_INTERVAL) {
        take->wanted = shot_of_crowd(take);
        take->looked_at = take->time;
    }
    take->shot = scene->follows_cells
                     ? shot_between(take->shot, take->wanted, -expm1(-passed / FOLLOWING_TIME))
                     : shot_between(scene->from, scene->to, MIN(take->time / scene->length, 1));
    double generation = (double)take->first + take->time * scene->rate;
    Spot centre = {take->shot.x + generation * scene->dx, take->shot.y + generation * scene->dy};
    take->camera = (Camera){{(Position)floor(centre.x), (Position)floor(centre.y)},
                            {centre.x - floor(centre.x), centre.y - floor(centre.y)},
                            screen.height / take->shot.span,
                            screen.width,
                            screen.height};
    if (take->has_whole_cells) {
        double zoom = screen.height / MAX(scene->from.span, scene->to.span);
        bool must_fill = grid_is_finite(universe_info(scene->universe)->grid);
        take->camera.zoom = exp2(must_fill ? ceil(log2(zoom) - 0.1) : floor(log2(zoom)));
        take->camera.fraction = (Spot){0, 0};
    }
}

static bool film(Take *take, Size screen, Seconds passed, Seconds now, Error *error)
{
    Universe *universe = take->scene.universe;
    const UniverseInfo *info = universe_info(universe);
    double rate = take->scene.rate;
    take->time += passed;
    aim(take, screen, passed);

    /* Frames come a little early or late, and must not make a steady run stumble. */
    Generation due = take->first + (Generation)(take->time * rate + 0.25) - info->generation;
    View view = camera_view(&take->camera, grid_area(info->grid));
    if (due == 0 && view_equal(view, take->raster.view)) {
        cell_colours_update(&take->cell_colours, rate, now);
        return true;
    }
    return universe_advance(universe, due, NULL, error) &&
           universe_rasterise(universe, view, &take->raster, error) &&
           cell_colours_take(&take->cell_colours, &take->raster, due, rate, now, error);
}

static bool cut_to_next(Show *show, Size screen, Error *error)
{
    Scene scene;
    if (!director_next(&show->director, screen, &scene, error))
        return false;
    release(&show->past);
    show->past = show->present;
    const UniverseInfo *info = universe_info(scene.universe);
    show->present = (Take){scene, .first = info->generation, .shot = scene.from,
                           .wanted = scene.from, .has_whole_cells = show->has_whole_cells};
    cell_colours_set_look(&show->present.cell_colours, &show->theme, rule_states(info->rule),
                          show->is_calm);
    return true;
}

bool show_update(Show *show, Size screen, Seconds now, Error *error)
{
    Take *present = &show->present;
    Seconds passed = present->scene.universe ? CLAMP(now - show->updated_at, 0, LONGEST_GAP) : 0;
    show->updated_at = now;
    screen = (Size){MAX(screen.width, 1), MAX(screen.height, 1)};

    bool is_ending =
        !present->scene.universe || present->time + passed >= present->scene.length - CROSS_FADE;
    if (is_ending && !cut_to_next(show, screen, error))
        return false;
    if (present->time + passed >= CROSS_FADE)
        release(&show->past);
    return (!show->past.scene.universe || film(&show->past, screen, passed, now, error)) &&
           film(present, screen, passed, now, error);
}

static Layer layer_of(const Take *take, double opacity)
{
    return (Layer){&take->cell_colours, take->camera,
                   grid_area(universe_info(take->scene.universe)->grid), RULING_GAPS, opacity};
}

int show_layers(const Show *show, Layer layers[2])
{
    double share = MIN(show->present.time / CROSS_FADE, 1);
    int count = 0;
    if (show->past.scene.universe)
        layers[count++] = layer_of(&show->past, 1 - share * share);
    layers[count++] = layer_of(&show->present, share * (2 - share));
    return count;
}

const Scene *show_scene(const Show *show)
{
    return &show->present.scene;
}

double show_caption_opacity(const Show *show)
{
    Seconds time = show->present.time;
    return CLAMP(MIN(time - CAPTION_FROM,
                     MIN(CAPTION_UNTIL, show->present.scene.length - CROSS_FADE) - time),
                 0, 1);
}

/* It goes round the corners, and never twice to quite the same pixels. */
static void draw_caption(const Show *show, Canvas *canvas)
{
    const Scene *scene = show_scene(show);
    const Camera *camera = &show->present.camera;
    int size = MAX(MIN(camera->height, camera->width) / 54, 9);
    int title_width = canvas_measure(canvas, scene->title.text, size * 3 / 2);
    int caption_width = canvas_measure(canvas, scene->caption.text, size);
    Box box = {0, 0, MAX(title_width, caption_width) + 2 * size, size * 5};
    int turn = show->director.count;
    int margin = 2 * size + turn * 7 % (2 * size);
    box.x = turn % 2 ? margin : camera->width - margin - box.width;
    box.y = turn / 2 % 2 ? margin : camera->height - margin - box.height;
    if (box.width + 2 * margin > camera->width)
        return;

    canvas_box(canvas, box, size / 2, colour_faded(show->theme.background, 0.85));
    Box line = {box.x + size, box.y + size * 2 / 3, 0, 2 * size};
    canvas_text(canvas, line, scene->title.text, size * 3 / 2, show->theme.text);
    line.y += size * 7 / 4;
    canvas_text(canvas, line, scene->caption.text, size, show->theme.quiet_text);
}

void show_draw(const Show *show, Canvas *canvas, Seconds now)
{
    canvas_begin(canvas, now);
    canvas->backdrop = show->theme.background;
    Layer layers[2];
    for (int i = 0, count = show_layers(show, layers); i < count; i++)
        layer_draw(&layers[i], canvas);
    canvas->opacity = show_caption_opacity(show);
    if (canvas->opacity > 0)
        draw_caption(show, canvas);
}
