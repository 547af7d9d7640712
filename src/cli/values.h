/* Readers for the values that flags take. Each fills in the field that it is given. */
#pragma once

#include "base/error.h"

typedef bool ValueReader(const char *text, void *field, Error *error);

ValueReader read_presence;                        /* bool */
ValueReader read_text, read_format, read_kernel;  /* const char * */
ValueReader read_count;                           /* Generation */
ValueReader read_threads;                         /* int */
ValueReader read_megabytes;                       /* size_t, in bytes */
ValueReader read_percentage;                      /* double, from 0 to 1 */
ValueReader read_speed, read_zoom, read_ui_scale; /* double */
ValueReader read_size, read_window_size;          /* Size */
ValueReader read_engine;                          /* const Engine * */
ValueReader read_rule, read_grid, read_seed;      /* Options */

/* Gives names in turn, and NULL after the last. */
typedef const char *NameList(int index);

/* The listed name that `typed` is probably a slip for, or NULL. */
const char *nearest_name(const char *typed, NameList *names);

/* Always false: "unknown KIND 'typed'", with a suggestion if there is a likely one. */
bool refuse_name(const char *kind, const char *typed, NameList *names, Error *error);
