/* Somewhere for a writer to put text. A failed write is remembered and reported at the end, so
 * writers need not check each one. */
#pragma once

#include "base/error.h"

typedef struct Output Output;

/* "-" is standard output. A file is written beside its target and renamed by output_finish(), so
 * that a full disk or a kill leaves the old one whole. */
Output *output_to_file(const char *path, bool zipped, Error *error);

/* Tells before a long piece of work whether there could be such an output. It leaves nothing
 * behind. */
bool output_check(const char *path, Error *error);

/* Fails once it holds more than `limit` bytes. */
Output *output_to_memory(size_t limit, Error *error);

/* Frees it, and throws away a file that was not finished. */
void output_close(Output *output);

void output_write(Output *output, const char *bytes, size_t length);

/* For short pieces: at most 1,000 bytes. */
void output_print(Output *output, const char *format, ...) PRINTF_LIKE(2, 3);

/* Lets a long writer give up early. */
bool output_has_failed(const Output *output);

bool output_finish(Output *output, Error *error);

/* The text of a finished output to memory, which the caller must free. */
char *output_take_text(Output *output);
