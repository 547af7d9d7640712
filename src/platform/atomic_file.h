/* Writes a file so that a failure, a full disk or a kill leaves the old one whole.
 *
 * The bytes go to a temporary file beside the target, which takes its place on commit. Links are
 * followed, and the owner, group and permissions are kept. Where a new file could not keep them, or
 * the old one has other names, the finished bytes are copied over the old ones instead. A pipe, a
 * device or a stream such as /dev/stdout is simply written to. On Windows a file takes the
 * permissions of its folder. */
#pragma once

#include "base/cancel.h"

typedef struct AtomicFile AtomicFile;

/* "-" is standard output. It also removes the temporary files that killed runs of Biota have left
 * in the same folder. `cancel` may be NULL. */
AtomicFile *atomic_file_open(const char *path, const Cancel *cancel, Error *error);

bool atomic_file_write(AtomicFile *file, const void *bytes, size_t length, Error *error);
bool atomic_file_commit(AtomicFile *file, Error *error);

/* Frees it, and throws away whatever was not committed. It takes NULL. */
void atomic_file_close(AtomicFile *file);

/* Tells before a long piece of work whether the file could be written. It changes nothing. */
bool atomic_file_check(const char *path, Error *error);
