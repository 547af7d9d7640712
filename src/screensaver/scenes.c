#include "screensaver/scenes.h"

#include "catalogue/catalogue.h"
#include "cells/reshape.h"
#include "cells/soup.h"

#include <math.h>
#include <stdlib.h>

/* A soup's first generations are a glare of noise. */
enum { SOUP_HEAD_START = 12 };

/* Smaller cells look dim, and cost more to draw. */
static const double LEAST_ZOOM = 2.2;

static int roll(const Staging *staging, int least, int most)
{
    return random_between(&staging->director->random, least, most);
}

static double aspect_of(const Staging *staging)
{
    return (double)staging->screen.width / staging->screen.height;
}

static double affordable(const Staging *staging, double span)
{
    return MIN(span, MIN(staging->screen.height, 1080) / LEAST_ZOOM);
}

static Shot shot_of(const Staging *staging, Rect cells, double room)
{
    double span = room * MAX((double)cells.height, (double)cells.width / aspect_of(staging));
    return (Shot){(double)cells.x + (double)cells.width / 2,
                  (double)cells.y + (double)cells.height / 2, affordable(staging, span)};
}

static bool begin(const Staging *staging, Grid grid, double rate)
{
    World world = {.rule = staging->director->rule, .grid = grid};
    staging->scene->universe =
        universe_create(&world, staging->director->engine_options, staging->error);
    staging->scene->rate = rate;
    return staging->scene->universe != NULL;
}

static bool run_on(const Staging *staging, int generations)
{
    return universe_advance(staging->scene->universe, generations, NULL, staging->error);
}

/* Turned, and with its top-left cell at `corner` unless that is NULL. */
static bool put(const Staging *staging, const Pattern *pattern, Turn turn, const Point *corner)
{
    Rect bounds = pattern_survey(pattern).bounds;
    Pattern *turned = pattern_reshaped(pattern, (Reshaping){bounds, .turn = turn}, staging->error);
    bounds = rect_turned(bounds, turn);
    if (turned && corner)
        pattern_move(turned, corner->x - bounds.x, corner->y - bounds.y);
    bool painted = turned && universe_paint(staging->scene->universe, turned, true, staging->error);
    pattern_destroy(turned);
    return painted;
}

/* The camera drifts and zooms within it, so that nothing stays on the same pixels. */
static bool begin_torus(const Staging *staging, int usual_height, double rate, double drift)
{
    int height = MAX(MIN(usual_height, staging->screen.height / 2), 40) & ~1;
    int width = ((int)MIN(height * aspect_of(staging), 8 * height) + 2) & ~1;
    Shot wide = {0, 0, 0.98 * MIN(height, width / aspect_of(staging))};
    Shot close = {width * drift * roll(staging, -10, 10) / 100,
                  height * drift * roll(staging, -10, 10) / 100, 0.76 * wide.span};
    bool zooms_in = roll(staging, 0, 1);
    staging->scene->from = zooms_in ? wide : close;
    staging->scene->to = zooms_in ? close : wide;
    return begin(staging, (Grid){TOPOLOGY_TORUS, width, .height = height}, rate);
}

static Rect area_of(const Staging *staging)
{
    return grid_area(universe_info(staging->scene->universe)->grid);
}

/* It goes in under the first so many of the turns. */
static bool put_soup(const Staging *staging, Rect area, double density, int turns)
{
    Soup soup = {area, density, random_next(&staging->director->random)};
    Pattern *pattern = soup_create(soup, SIZE_MAX, staging->error);
    bool is_put = pattern != NULL;
    for (int turn = 0; turn < turns && is_put; turn++)
        is_put = put(staging, pattern, (Turn)turn, NULL);
    pattern_destroy(pattern);
    return is_put && run_on(staging, SOUP_HEAD_START);
}

static void entitle(const Staging *staging, const char *title, const char *caption)
{
    World world = {.rule = staging->director->rule};
    staging->scene->title = phrase_of("%s", title);
    staging->scene->caption = world_is_plain_life(&world)
                                  ? phrase_of("%s", caption)
                                  : phrase_of("Rule %s", rule_text(world.rule));
}

bool stage_soup(Staging *staging)
{
    int height = roll(staging, 80, 200);
    entitle(staging, "Soup", "Random cells, finding their own order");
    return begin_torus(staging, height, height > 130 ? 30 : 15, 1) &&
           put_soup(staging, area_of(staging), roll(staging, 25, 45) / 100.0, 1);
}

bool stage_kaleidoscope(Staging *staging)
{
    entitle(staging, "Kaleidoscope", "The rule never breaks a symmetry");
    if (!begin_torus(staging, roll(staging, 100, 190), 15, 0.3))
        return false;
    Rect area = area_of(staging);
    Position side = MIN(area.width, area.height) / 2;
    if (roll(staging, 0, 1))
        return put_soup(staging, (Rect){0, 0, area.width / 2, area.height / 2}, 0.35, 4);
    return put_soup(staging, (Rect){0, 0, side, side}, 0.2, 8);
}

typedef bool Filter(const Classic *classic);

static bool is_recent(const Director *director, const Classic *classic)
{
    for (int i = 0; i < DIRECTOR_MEMORY; i++) {
        if (strcmp(director->recent[i], classic->name) == 0)
            return true;
    }
    return false;
}

/* One that was shown lately is taken only if all were. */
static Classic pick(const Staging *staging, Filter *filter)
{
    Classic picked = {0};
    int best = -1;
    for (Classic classic = {0}; catalogue_next(&classic);) {
        int luck = filter(&classic) ? roll(staging, 0, 9999) +
                                          (is_recent(staging->director, &classic) ? 0 : 10000)
                                    : -1;
        if (luck > best) {
            picked = classic;
            best = luck;
        }
    }
    return picked;
}

static bool put_classic(const Staging *staging, const Classic *classic, Turn turn,
                        const Point *corner)
{
    Loaded loaded;
    if (!classic_load(classic, &(LoadOptions){.memory = SIZE_MAX}, &loaded, staging->error))
        return false;
    bool is_put = put(staging, loaded.world.pattern, turn, corner);
    world_release(&loaded.world);
    return is_put;
}

/* Alone on the infinite plane, with the camera on it. What moves along a line goes across the
 * screen. */
static bool star(const Staging *staging, Filter *filter, double rate, double room)
{
    Director *director = staging->director;
    Scene *scene = staging->scene;
    Classic classic = pick(staging, filter);
    memcpy(director->recent[director->count % DIRECTOR_MEMORY], classic.name, sizeof classic.name);
    Turn turn = (Turn)(roll(staging, 0, 3) | (classic.dy && !classic.dx ? TURN_TRANSPOSE : 0));
    if (!begin(staging, (Grid){0}, rate) || !put_classic(staging, &classic, turn, NULL))
        return false;

    Rect moved = rect_turned((Rect){classic.dx, classic.dy, 0, 0}, turn);
    scene->dx = (double)moved.x / MAX(classic.period, 1);
    scene->dy = (double)moved.y / MAX(classic.period, 1);
    scene->from = scene->to = shot_of(staging, universe_extent(scene->universe).bounds, room);
    scene->title = phrase_of("%s", classic.title);
    scene->caption = !*classic.discoverer ? classic_kind(&classic) : classic_credit(&classic);
    return true;
}

static bool is_long_lived(const Classic *classic)
{
    return strcmp(classic->category, "methuselah") == 0 && classic->lifespan >= 1000;
}

bool stage_methuselah(Staging *staging)
{
    if (!star(staging, is_long_lived, 30, 1))
        return false;
    staging->scene->from.span = affordable(staging, 50);
    staging->scene->to.span = affordable(staging, 300);
    staging->scene->follows_cells = true;
    return true;
}

static bool is_gun(const Classic *classic)
{
    return strcmp(classic->category, "gun") == 0;
}

bool stage_gun(Staging *staging)
{
    if (!star(staging, is_gun, 30, 1.25))
        return false;
    Shot *to = &staging->scene->to;
    to->span = affordable(staging, MAX(1.3 * to->span, 56));
    to->x += to->span * roll(staging, -15, 15) / 100;
    return run_on(staging, 120);
}

static bool leaves_a_wake(const Classic *classic)
{
    return strcmp(classic->category, "puffer") == 0 || strcmp(classic->category, "rake") == 0;
}

/* The camera falls back, to take in more and more of the wake. */
bool stage_puffer(Staging *staging)
{
    enum { HEAD_START = 200 };
    Scene *scene = staging->scene;
    if (!star(staging, leaves_a_wake, 30, 1.3))
        return false;
    double speed = hypot(scene->dx, scene->dy);
    scene->from.span = affordable(staging, MAX(scene->from.span, 70));
    scene->to.span = affordable(staging, (scene->dy == 0 ? 2.4 : 1.6) * scene->from.span);
    for (int i = 0; i < 2; i++) {
        Shot *shot = i ? &scene->to : &scene->from;
        double behind = (0.2 + 0.15 * i) * shot->span / speed;
        shot->x -= behind * scene->dx * (scene->dy == 0 ? aspect_of(staging) : 1);
        shot->y -= behind * scene->dy;
    }
    return run_on(staging, HEAD_START);
}

/* The spacefiller would be a screen of still stripes. */
static bool is_breeder(const Classic *classic)
{
    return strcmp(classic->category, "breeder") == 0 && strcmp(classic->name, "max") != 0;
}

/* It starts with all of it in view, and ends close to where it began. */
bool stage_breeder(Staging *staging)
{
    enum { HEAD_START = 700 };
    Scene *scene = staging->scene;
    if (!star(staging, is_breeder, 15, 1))
        return false;
    Rect first = universe_extent(scene->universe).bounds;
    if (!run_on(staging, HEAD_START))
        return false;
    scene->from = shot_of(staging, universe_extent(scene->universe).bounds, 1.1);
    scene->to = shot_of(staging, first, 1);
    scene->to.span = scene->from.span / 3;
    return true;
}

static bool flies_straight(const Classic *classic)
{
    return strcmp(classic->category, "spaceship") == 0 && (classic->dx == 0 || classic->dy == 0);
}

/* Each lane has a line of one kind of ship, so that none can catch another. */
static bool put_lane(const Staging *staging, Position *top)
{
    enum { CLEARANCE = 9 };
    Classic ship = pick(staging, flies_straight);
    Loaded loaded;
    if (!classic_load(&ship, &(LoadOptions){.memory = SIZE_MAX}, &loaded, staging->error))
        return false;
    Turn turn = (Turn)((ship.dy ? TURN_TRANSPOSE : 0) | (ship.dx + ship.dy < 0 ? TURN_FLIP_X : 0));
    Rect size = rect_turned(world_bounds(&loaded.world), turn);
    Rect area = area_of(staging);
    Position pitch = size.width + 2 * CLEARANCE + roll(staging, 0, 50);
    Position count = area.width / pitch;
    bool fits = count > 0 && *top + size.height + CLEARANCE <= area.y + area.height;

    bool is_put = true;
    Position left = area.x + roll(staging, 0, (int)(pitch - size.width));
    for (Position i = 0; fits && i < count && is_put; i++)
        is_put = put(staging, loaded.world.pattern, turn,
                     &(Point){left + i * area.width / count, *top + CLEARANCE / 2});
    *top += fits ? size.height + CLEARANCE : 0;
    world_release(&loaded.world);
    return is_put;
}

bool stage_fleet(Staging *staging)
{
    enum { LANES_TO_TRY = 40 };
    entitle(staging, "Fleet", "Spaceships, each at its own speed");
    if (!begin_torus(staging, roll(staging, 130, 200), 15, 1))
        return false;
    Position top = area_of(staging).y;
    for (int i = 0; i < LANES_TO_TRY; i++) {
        if (!put_lane(staging, &top))
            return false;
    }
    return true;
}
