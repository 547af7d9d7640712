#include "formats/draft.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

/* Comments past this are dropped, so that an endless stream of them cannot fill memory. */
#define MAX_NOTES_BYTES (16 * MEGABYTE)

bool draft_set_rule(Draft *draft, char *text, Error *error)
{
    char *suffix = strchr(text, ':');
    if (suffix)
        *suffix++ = '\0';
    if (!draft->options->rule && !rule_parse(text_trim(text), &draft->world.rule, error))
        return false;
    return !suffix || draft->options->grid ||
           grid_parse_suffix(text_trim(suffix), &draft->world.grid, error);
}

bool draft_add_note(Draft *draft, char kind, const char *text, Error *error)
{
    size_t length = strlen(text) + 2;
    size_t needed = draft->notes_length + length + 1;
    if (needed > MAX_NOTES_BYTES) {
        error_set(draft->warning, "comments past %zu MB are left out", MAX_NOTES_BYTES / MEGABYTE);
        return true;
    }
    char *notes = reserve(draft->world.notes, &draft->notes_capacity, needed, 1, error);
    if (!notes)
        return false;
    draft->world.notes = notes;

    char *note = notes + draft->notes_length;
    snprintf(note, length, "%c%s", kind, text);
    text_clean(note);
    memcpy(note + length - 1, "\n", 2);
    draft->notes_length += length;
    return true;
}

static Point shift_to_centre(Rect rect)
{
    Rect centred = rect_centred(rect.width, rect.height);
    return (Point){centred.x - rect.x, centred.y - rect.y};
}

static Point choose_shift(const Draft *draft, Rect bounds)
{
    Grid grid = draft->world.grid;
    if (!grid_is_bounded(grid))
        return draft->position;

    if (draft->has_position) {
        if (!draft->options->grid ||
            rect_covers(grid_area(grid), rect_moved(bounds, draft->position)))
            return draft->position;
        error_set(draft->warning, "its own position is off the grid, so the pattern is centred");
        return shift_to_centre(bounds);
    }

    /* Golly centres the declared size, blank margins and all. */
    Rect declared = {0, 0, draft->declared_width, draft->declared_height};
    Point shift = shift_to_centre(declared);
    bool plausible =
        rect_covers(declared, bounds) && rect_covers(grid_area(grid), rect_moved(bounds, shift));
    return plausible ? shift : shift_to_centre(bounds);
}

bool draft_place(Draft *draft, Error *error)
{
    if (!draft->world.pattern)
        return true;
    Rect bounds = world_bounds(&draft->world);
    Point shift = choose_shift(draft, bounds);
    if (!rect_covers(RECT_OF_ALL_POSITIONS, rect_moved(bounds, shift)))
        return FAIL(error, "the pattern lies more than " WIDE_LIMIT_TEXT " cells from the origin");
    pattern_move(draft->world.pattern, shift.x, shift.y);
    return world_check_fit(&draft->world, error);
}
