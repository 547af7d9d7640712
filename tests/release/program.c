/* A program as someone wrote it for the release. It is compiled with the released header, and
 * linked with today's library. */
#include <biota/biota.h>

#include <stdio.h>

static void report(BiotaUniverse *universe)
{
    BiotaNumber generation = biota_generation(universe);
    BiotaNumber population = biota_population(universe);
    printf("%s cells at generation %s\n", population.digits, generation.digits);
}

int main(void)
{
    BiotaError error;
    int state = -1;
    BiotaUniverse *universe = biota_parse("x = 3, y = 2\nb2o$2o!", &error);
    if (!universe || !biota_set_cell(universe, 1, 2, 1, &error) ||
        !biota_get_cell(universe, 1, 2, &state, &error) || !biota_advance(universe, 1103, &error) ||
        !biota_save(universe, "ash.mc", &error))
        puts(error.message);
    printf("state %d\n", state);
    biota_free(universe);

    universe = biota_open("ash.mc", NULL);
    if (universe)
        report(universe);
    biota_free(universe);
    if (!biota_open("missing.rle", &error))
        puts(error.message);
    return 0;
}
