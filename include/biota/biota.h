/* libbiota: Conway's Game of Life and its relatives.
 *
 * The library has no global state, never prints and never exits. One thread at a time may use a
 * universe. A function that can fail gives false or NULL, says why in `error` unless that is NULL,
 * and leaves the universe as it was. */
#ifndef BIOTA_H
#define BIOTA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if !defined(_WIN32)
#define BIOTA_API __attribute__((visibility("default")))
#elif defined(BIOTA_IS_BEING_BUILT)
#define BIOTA_API __declspec(dllexport)
#else
#define BIOTA_API
#endif

/* Cells, with their rule, grid and generation. x grows to the right and y downwards. */
typedef struct BiotaUniverse BiotaUniverse;

typedef struct {
    char message[1024];
} BiotaError;

/* An exact number in decimal, since it may not fit any C type. */
typedef struct {
    char digits[112];
} BiotaNumber;

/* It is empty if its width or its height is 0. */
typedef struct {
    int64_t x, y, width, height;
} BiotaRect;

/* What was found out about some cells: the JSON that the command line prints. */
typedef struct BiotaReport BiotaReport;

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

/* Around the live cells. It fails if they are too far out for 64 bits. */
BIOTA_API bool biota_bounds(BiotaUniverse *universe, BiotaRect *bounds, BiotaError *error);

/* The same as for one cell, with a byte for each, row by row. An area has at most 2^30 cells. */
BIOTA_API bool biota_get_cells(BiotaUniverse *universe, BiotaRect area, uint8_t *states,
                               BiotaError *error);
BIOTA_API bool biota_set_cells(BiotaUniverse *universe, BiotaRect area, const uint8_t *states,
                               BiotaError *error);

/* As Golly writes it, with any bounded grid: "B3/S23:T80,60". It is valid until the next call. */
BIOTA_API const char *biota_rule(BiotaUniverse *universe);

/* Any spelling, or the name of a rule file. The grid stays as it is, unless the text has one. */
BIOTA_API bool biota_set_rule(BiotaUniverse *universe, const char *rule, BiotaError *error);

/* 0 gives the default: every core, and half of the memory that the process may use. */
BIOTA_API bool biota_set_limits(BiotaUniverse *universe, int threads, size_t bytes,
                                BiotaError *error);

/* Any thread, or a signal handler, may call this. It stops the advance, identify or census that is
 * under way, or else the next one. That fails, except that a census of soups reports what it has.
 */
BIOTA_API void biota_cancel(BiotaUniverse *universe);

/* What the cells are, or what becomes of them; and the objects that they settle into. */
BIOTA_API BiotaReport *biota_identify(BiotaUniverse *universe, BiotaError *error);
BIOTA_API BiotaReport *biota_census(BiotaUniverse *universe, BiotaError *error);

/* Of Catagolue's soups PREFIX0, PREFIX1 and so on, with a symmetry such as "C1". Of the universe it
 * takes only the rule and the limits. */
BIOTA_API BiotaReport *biota_census_soups(BiotaUniverse *universe, const char *prefix,
                                          const char *symmetry, uint64_t soups, BiotaError *error);

/* These last as long as the report. A path such as "period" or "objects/0/apgcode" gives a number
 * or a string as text; and NULL for null, or for what is not there. */
BIOTA_API const char *biota_report_json(const BiotaReport *report);
BIOTA_API const char *biota_report_get(const BiotaReport *report, const char *path);

BIOTA_API void biota_report_free(BiotaReport *report);

#ifdef __cplusplus
}
#endif

#endif
