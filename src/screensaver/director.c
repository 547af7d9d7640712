#include "screensaver/director.h"

#include "engines/repeat.h"
#include "screensaver/scenes.h"

#include <math.h>

/* A scene is spent once its population has kept to one cycle for a while. That is true of ash with
 * blinkers in it, and stays true as gliders circle. */
enum { POPULATIONS_COMPARED = 30, ATTEMPTS = 6 };
static const Seconds LINGERING = 4;
static const Seconds SHORTEST = 12;

typedef struct {
    bool (*stage)(Staging *staging);
    int weight;
    Seconds length;
    int most_generations; /* More would be too much work for a screensaver. */
    bool can_be_spent;
} Recipe;

static const Recipe recipes[SCENE_KINDS] = {
    [SCENE_SOUP] = {stage_soup, 3, 32, 12000, true},
    [SCENE_KALEIDOSCOPE] = {stage_kaleidoscope, 3, 36, 12000, true},
    [SCENE_METHUSELAH] = {stage_methuselah, 2, 42, 12000, true},
    [SCENE_GUN] = {stage_gun, 2, 22, 3000, false},
    [SCENE_FLEET] = {stage_fleet, 2, 24, 12000, false},
    [SCENE_PUFFER] = {stage_puffer, 3, 35, 3000, false},
    [SCENE_BREEDER] = {stage_breeder, 2, 35, 1500, false},
};

static SceneKind choose_kind(Director *director)
{
    World world = {.rule = director->rule};
    int count = world_is_plain_life(&world) ? SCENE_KINDS : SCENE_METHUSELAH;
    int barred = MIN(director->count, count > 2 ? COUNT(director->last_kinds) : 1);
    for (;;) {
        SceneKind kind = (SceneKind)random_between(&director->random, 0, count - 1);
        bool is_fresh = random_between(&director->random, 1, 4) <= recipes[kind].weight;
        for (int i = 0; i < barred; i++)
            is_fresh &= kind != director->last_kinds[i];
        if (is_fresh)
            return kind;
    }
}

typedef struct {
    int generations; /* Until it is spent, or else all that were looked at. */
    bool dies;
} Forecast;

static bool run_until_spent(Universe *scout, int most, Forecast *forecast, Error *error)
{
    enum { NOTICING_TIME = POPULATIONS_COMPARED + 2 * REPEAT_RECENT_LOOKS };
    RepeatDetector repeats = {.remembering = REMEMBER_RECENT};
    uint64_t populations[NOTICING_TIME + 1] = {0}; /* The latest first. */
    *forecast = (Forecast){.generations = most};
    for (int generation = 0; generation < most + NOTICING_TIME; generation++) {
        memmove(populations + 1, populations, sizeof populations - sizeof *populations);
        populations[0] = universe_extent(scout).population.words[0];
        if (populations[0] == 0) {
            *forecast = (Forecast){.generations = MIN(generation, most), .dies = true};
            return true;
        }
        uint64_t fingerprint = 0;
        for (int i = 0; i < POPULATIONS_COMPARED; i++)
            fingerprint = fingerprint_with(fingerprint, populations[i]);
        if (!repeat_look(&repeats, generation, fingerprint, error) ||
            !universe_advance(scout, 1, NULL, error))
            return false;
        if (repeats.period > 0) {
            int period = (int)repeats.period;
            int cycling = period;
            while (cycling < COUNT(populations) &&
                   populations[cycling] == populations[cycling - period])
                cycling++;
            forecast->generations = CLAMP(generation + 1 - cycling, 0, most);
            return true;
        }
    }
    return true;
}

/* A copy runs ahead, so the end is known before the scene begins, however slowly it is shown. */
static bool foresee(const Director *director, const Scene *scene, Forecast *forecast, Error *error)
{
    World world;
    if (!universe_capture(scene->universe, &world, error))
        return false;
    Universe *scout = universe_create(&world, director->engine_options, error);
    bool foreseen = scout && run_until_spent(scout, forecast->generations, forecast, error);
    universe_destroy(scout);
    world_release(&world);
    return foreseen;
}

static bool stage(Director *director, Size screen, Scene *scene, Error *error)
{
    const Recipe *recipe = &recipes[scene->kind];
    if (!recipe->stage(&(Staging){director, screen, scene, error}))
        return false;
    scene->rate =
        MIN(director->rate > 0 ? director->rate : scene->rate, recipe->most_generations / SHORTEST);
    Forecast forecast = {(int)MIN(recipe->length * scene->rate, recipe->most_generations), false};
    if (recipe->can_be_spent && !foresee(director, scene, &forecast, error))
        return false;
    scene->length =
        MIN(forecast.generations / scene->rate + (forecast.dies ? 0 : LINGERING), recipe->length);
    scene->length = MIN(scene->length, recipe->most_generations / scene->rate);
    return true;
}

bool director_next(Director *director, Size screen, Scene *scene, Error *error)
{
    SceneKind kind = choose_kind(director);
    director->last_kinds[1] = director->last_kinds[0];
    director->last_kinds[0] = kind;
    director->count++;
    for (int attempt = 1;; attempt++) {
        *scene = (Scene){.kind = kind};
        bool staged = stage(director, screen, scene, error);
        if (staged && (scene->length >= SHORTEST || attempt == ATTEMPTS))
            break;
        universe_destroy(scene->universe);
        scene->universe = NULL;
        if (!staged)
            return false;
    }
    /* If nothing lasts at this speed, the speed must give way, or the scenes would flash by. */
    double haste = MIN(scene->length / (SHORTEST / 2), 1);
    scene->rate *= haste;
    scene->length = MAX(scene->length, SHORTEST / 2);
    return true;
}
