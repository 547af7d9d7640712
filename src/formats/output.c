#include "formats/output.h"

#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

enum { FILE_BUFFER_BYTES = 256 * 1024, NO_FILE = -1 };

struct Output {
    char *buffer;
    size_t length, capacity;
    size_t limit; /* Past it, a file takes the buffer and memory fails. */

    int file;
    char target[PATH_MAX];
    char temporary[PATH_MAX]; /* Empty if the target itself is being written. */

    bool is_zipped;
    z_stream stream;

    bool failed;
    Error failure;
};

Output *output_to_memory(size_t limit, Error *error)
{
    Output *output = allocate(sizeof *output, error);
    if (output) {
        output->limit = limit;
        output->file = NO_FILE;
    }
    return output;
}

static int open_temporary(Output *output)
{
    int folder_length = (int)(path_name(output->target) - output->target);
    int file = NO_FILE;
    for (int attempt = 0; file == NO_FILE && (attempt == 0 || errno == EEXIST); attempt++) {
        snprintf(output->temporary, sizeof output->temporary, "%.*s.biota-%ld-%d", folder_length,
                 output->target, (long)getpid(), attempt);
        file = open(output->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    }
    if (file == NO_FILE)
        output->temporary[0] = '\0';
    return file;
}

static int open_target(Output *output, const char *path)
{
    if (strcmp(path, "-") == 0)
        return dup(STDOUT_FILENO);

    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) /* A pipe or a device cannot be replaced. */
        return open(path, O_WRONLY | O_CLOEXEC);
    if (exists && access(path, W_OK) != 0)
        return NO_FILE;

    /* A link stays a link, and the file it points to is replaced. */
    if (!realpath(path, output->target))
        snprintf(output->target, sizeof output->target, "%s", path);
    int file = open_temporary(output);
    if (exists && file != NO_FILE)
        fchmod(file, old.st_mode & 0777);
    return file;
}

Output *output_to_file(const char *path, bool zipped, Error *error)
{
    Output *output = output_to_memory(FILE_BUFFER_BYTES, error);
    if (!output)
        return NULL;
    output->is_zipped =
        zipped && deflateInit2(&output->stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + 16,
                               MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) == Z_OK;
    errno = ENOMEM;
    if (output->is_zipped == zipped)
        output->file = open_target(output, path);
    if (output->file != NO_FILE)
        return output;
    error_set(error, "%s", strerror(errno));
    output_close(output);
    return NULL;
}

bool output_check(const char *path, Error *error)
{
    struct stat target;
    if (stat(path, &target) == 0 && S_ISFIFO(target.st_mode))
        return true; /* Opening and closing a pipe would end its reader's input. */
    Output *output = output_to_file(path, false, error);
    bool opened = output != NULL;
    output_close(output);
    return opened;
}

void output_close(Output *output)
{
    if (!output)
        return;
    if (output->file != NO_FILE)
        close(output->file);
    if (output->temporary[0])
        unlink(output->temporary);
    if (output->is_zipped)
        deflateEnd(&output->stream);
    free(output->buffer);
    free(output);
}

static bool write_all(int file, const void *bytes, size_t length, Error *error)
{
    for (size_t done = 0; done < length;) {
        ssize_t written = write(file, (const char *)bytes + done, length - done);
        if (written < 0 && errno != EINTR)
            return FAIL(error, "%s", strerror(errno));
        done += (size_t)MAX(written, 0);
    }
    return true;
}

static bool drain(Output *output, bool is_last, Error *error)
{
    if (output->file == NO_FILE)
        return FAIL(error, "the text would be larger than %zu MB", output->limit / MEGABYTE);
    size_t length = output->length;
    output->length = 0;
    if (!output->is_zipped)
        return write_all(output->file, output->buffer, length, error);

    z_stream *stream = &output->stream;
    stream->next_in = (Bytef *)output->buffer;
    stream->avail_in = (uInt)length;
    do {
        Bytef zipped[32 * 1024];
        stream->next_out = zipped;
        stream->avail_out = sizeof zipped;
        deflate(stream, is_last ? Z_FINISH : Z_NO_FLUSH);
        if (!write_all(output->file, zipped, sizeof zipped - stream->avail_out, error))
            return false;
    } while (stream->avail_out == 0);
    return true;
}

static bool append(Output *output, const char *bytes, size_t length, Error *error)
{
    char *buffer =
        reserve(output->buffer, &output->capacity, output->length + length + 1, 1, error);
    if (!buffer)
        return false;
    output->buffer = buffer;
    memcpy(buffer + output->length, bytes, length);
    output->length += length;
    buffer[output->length] = '\0';
    return output->length <= output->limit || drain(output, false, error);
}

void output_write(Output *output, const char *bytes, size_t length)
{
    output->failed = output->failed || !append(output, bytes, length, &output->failure);
}

void output_print(Output *output, const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    output_write(output, text, strlen(text));
}

bool output_has_failed(const Output *output)
{
    return output->failed;
}

bool output_finish(Output *output, Error *error)
{
    if (output->failed) {
        *error = output->failure;
        return false;
    }
    if (output->file != NO_FILE && !drain(output, true, error))
        return false;
    if (output->temporary[0] &&
        (fsync(output->file) != 0 || rename(output->temporary, output->target) != 0))
        return FAIL(error, "%s", strerror(errno));
    output->temporary[0] = '\0';
    return true;
}

char *output_take_text(Output *output)
{
    char *text = output->buffer;
    output->buffer = NULL;
    return text;
}
