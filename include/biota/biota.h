/* libbiota: Conway's Game of Life and its relatives.
 *
 * The library has no global state, never prints and never exits. One thread at a time may use a
 * universe. A function that can fail gives false or NULL, says why in `error` unless that is NULL,
 * and leaves the universe as it was. */
#ifndef BIOTA_H
#define BIOTA_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BIOTA_API __attribute__((visibility("default")))

/* Cells, with their rule, grid and generation. x grows to the right and y downwards. */
typedef struct BiotaUniverse BiotaUniverse;

typedef struct {
    char message[1024];
} BiotaError;

/* An exact number in decimal, since it may not fit any C type. */
typedef struct {
    char digits[112];
} BiotaNumber;

BIOTA_API BiotaUniverse *biota_open(const char *path, BiotaError *error);

/* From the text of a pattern file: "x = 3, y = 1, rule = B3/S23:T80,60\n3o!". */
BIOTA_API BiotaUniverse *biota_parse(const char *text, BiotaError *error);

BIOTA_API void biota_free(BiotaUniverse *universe);

/* The extension chooses the format. */
BIOTA_API bool biota_save(BiotaUniverse *universe, const char *path, BiotaError *error);

/* What was amiss when the universe was last opened, parsed or saved, though that worked: a file
 * that may be cut short, say. NULL if nothing was. It is valid until the universe is saved or
 * freed. */
BIOTA_API const char *biota_warning(const BiotaUniverse *universe);

/* On failure it keeps the whole generations that it completed. */
BIOTA_API bool biota_advance(BiotaUniverse *universe, uint64_t generations, BiotaError *error);

BIOTA_API BiotaNumber biota_generation(BiotaUniverse *universe);
BIOTA_API BiotaNumber biota_population(BiotaUniverse *universe);

/* State 0 is dead, 1 is alive, and higher ones are dying or are a rule file's own. The marks of a
 * History or Super rule are not read: such a cell is 0 or 1. Cells off the grid read as dead, and
 * cannot be set. */
BIOTA_API bool biota_get_cell(BiotaUniverse *universe, int64_t x, int64_t y, int *state,
                              BiotaError *error);
BIOTA_API bool biota_set_cell(BiotaUniverse *universe, int64_t x, int64_t y, int state,
                              BiotaError *error);

#ifdef __cplusplus
}
#endif

#endif
