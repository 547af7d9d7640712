/* Text, a line at a time, from a file or from memory. Every reader gets its lines here, so none
 * needs to know about line endings or byte-order marks. */
#pragma once

#include "base/error.h"

typedef struct Input Input;

/* "-" is standard input. */
Input *input_open(const char *path, Error *error);

/* Copies `text`. `name` stands for it in messages, and must outlive the input. */
Input *input_from_text(const char *text, const char *name, Error *error);

void input_close(Input *input);

/* Sets `*line` to the next line, without its ending, or to NULL after the last. The caller may
 * change the line, which is valid until the next call. */
bool input_next_line(Input *input, char **line, Error *error);

const char *input_name(const Input *input);

/* The number of the line last given, from 1. */
long input_line_number(const Input *input);
