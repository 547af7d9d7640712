#include "document/packed.h"

#include "formats/writers.h"
#include "platform/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__,
               "numbers are stored as they are in memory");

#define FIRST_LINE "Biota packed world, version 1\n"
#define CUT_OFF "the file is cut off or damaged"

enum { DEEPEST_LEVEL = 126 };

bool packed_suits(const World *world)
{
    if (!world->pattern || pattern_bytes(world->pattern) < MEGABYTE)
        return false;
    double unshared =
        pattern_survey(world->pattern).blocks * pattern_planes(world->pattern) * sizeof(Block);
    return unshared <= 2 * (double)pattern_bytes(world->pattern);
}

static void write_tree(Output *output, const Pattern *pattern, Subtree tree)
{
    output_write(output, tree.link ? "\1" : "\0", 1);
    if (!tree.link || output_has_failed(output))
        return;
    if (tree.level == BLOCK_LEVEL) {
        output_write(output, (const char *)pattern_block_at(pattern, tree.link),
                     pattern_planes(pattern) * sizeof(Block));
        return;
    }
    for (int quadrant = 0; quadrant < 4; quadrant++)
        write_tree(output, pattern, pattern_child(pattern, tree, quadrant));
}

static bool write_world(Output *output, const World *world, Error *error)
{
    World without_cells = *world;
    without_cells.pattern = NULL;
    output_print(output, FIRST_LINE);
    if (!macrocell_write(output, &without_cells, error))
        return false;
    Subtree root = pattern_root(world->pattern);
    const char sizes[] = {'\0', (char)pattern_planes(world->pattern), (char)root.level};
    output_write(output, sizes, sizeof sizes);
    output_write(output, (const char *)&root.corner, sizeof root.corner);
    write_tree(output, world->pattern, root);
    return output_finish(output, error);
}

bool packed_save(const char *path, const World *world, Error *error)
{
    Output *output = output_to_file(path, (OutputOptions){0}, error);
    bool saved = output && write_world(output, world, error);
    output_close(output);
    return saved;
}

typedef struct {
    FILE *file;
    const LoadOptions *options;
    Pattern *pattern;
    Error *error;
} Reading;

static bool read_bytes(const Reading *reading, void *bytes, size_t length)
{
    return fread(bytes, length, 1, reading->file) == 1 || FAIL(reading->error, CUT_OFF);
}

static bool read_tree(const Reading *reading, int level, Link *link)
{
    uint8_t has_cells;
    *link = 0;
    if (!read_bytes(reading, &has_cells, 1) ||
        !check_not_cancelled(reading->options->cancel, reading->error))
        return false;
    if (!has_cells)
        return true;
    if (level == BLOCK_LEVEL) {
        Block block[MAX_PLANES];
        return read_bytes(reading, block, pattern_planes(reading->pattern) * sizeof *block) &&
               pattern_link_block(reading->pattern, block, link, reading->error);
    }
    Branch branch;
    for (int quadrant = 0; quadrant < 4; quadrant++) {
        if (!read_tree(reading, level - 1, &branch.children[quadrant]))
            return false;
    }
    return pattern_link_branch(reading->pattern, branch, link, reading->error);
}

static bool read_text(const Reading *reading, Loaded *loaded)
{
    char first_line[sizeof FIRST_LINE] = "";
    if (!read_bytes(reading, first_line, sizeof first_line - 1) ||
        strcmp(first_line, FIRST_LINE) != 0)
        return FAIL(reading->error, "this is not a packed world of version 1");
    Output *text = output_to_memory(64 * MEGABYTE, reading->error);
    if (!text)
        return false;
    for (int byte; (byte = getc(reading->file)) > 0 && !output_has_failed(text);)
        output_write(text, &(char){(char)byte}, 1);
    output_print(text, "\n");
    char *bytes = output_finish(text, reading->error) ? output_take_text(text) : NULL;
    bool read = bytes && load_bytes(bytes, strlen(bytes), "its heading", reading->options, loaded,
                                    reading->error);
    free(bytes);
    output_close(text);
    return read;
}

static bool is_position(Position value)
{
    return value >= -4 * WIDE_LIMIT && value <= WIDE_LIMIT;
}

static bool read_cells(Reading *reading, World *world)
{
    uint8_t sizes[2];
    Subtree root;
    if (!read_bytes(reading, sizes, sizeof sizes) ||
        !read_bytes(reading, &root.corner, sizeof root.corner))
        return false;
    root.level = sizes[1];
    if (sizes[0] < 1 || sizes[0] > rule_planes(world->rule) || root.level < BLOCK_LEVEL ||
        root.level > DEEPEST_LEVEL || !is_position(root.corner.x) || !is_position(root.corner.y))
        return FAIL(reading->error, CUT_OFF);
    pattern_destroy(world->pattern);
    world->pattern = reading->pattern =
        pattern_create(root.corner, sizes[0], reading->options->memory, reading->error);
    if (!world->pattern || !read_tree(reading, root.level, &root.link))
        return false;
    pattern_set_root(world->pattern, root);
    return true;
}

bool packed_load(const char *path, const LoadOptions *options, Loaded *loaded, Error *error)
{
    *loaded = (Loaded){0};
    Reading reading = {.file = file_open_to_read(path), .options = options, .error = error};
    if (!reading.file)
        return FAIL(error, "%s: %s", path, strerror(errno));
    bool read = read_text(&reading, loaded) && read_cells(&reading, &loaded->world);
    fclose(reading.file);
    if (!read) {
        world_release(&loaded->world);
        error_locate(error, path, 0);
    }
    return read;
}
