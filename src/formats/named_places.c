#include "formats/named_places.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool scan_coordinate(const char **cursor, const char *axis, Position *value)
{
    *cursor += strspn(*cursor, " ,;(");
    if (skip_word(cursor, axis))
        *cursor += strspn(*cursor, " =:");
    return scan_integer(cursor, value);
}

bool scan_point(const char **cursor, Point *point)
{
    if (!scan_coordinate(cursor, "x", &point->x) || !scan_coordinate(cursor, "y", &point->y))
        return false;
    *cursor += strspn(*cursor, " )");
    return true;
}

bool place_in_note(Note note, NamedPlace *place)
{
    const char *rest = skip_blanks(note.text);
    if (note.kind != NOTE_COMMENT || !skip_word(&rest, "Place "))
        return false;
    Phrase line = phrase_of("%.*s", (int)(note.text + note.length - rest), rest);
    rest = line.text;
    if (!scan_point(&rest, &place->cell) || !skip_word(&rest, "zoom "))
        return false;
    char *end;
    place->zoom = strtod(rest, &end);
    if (*end != ':' || !isfinite(place->zoom) || place->zoom <= 0)
        return false;
    place->name = phrase_of("%s", skip_blanks(end + 1));
    return true;
}

Phrase place_as_note(const NamedPlace *place)
{
    return phrase_of("Place %s,%s zoom %.3g: %s", wide_digits(place->cell.x).text,
                     wide_digits(place->cell.y).text, place->zoom, place->name.text);
}

bool notes_append_without_place(NotesBuilder *builder, const char *notes, const char *name,
                                Error *error)
{
    for (Note note; notes_next(&notes, &note);) {
        NamedPlace place;
        bool is_left_out =
            place_in_note(note, &place) && (!name || same_name(place.name.text, name));
        if (!is_left_out && !notes_append_note(builder, note, error))
            return false;
    }
    return true;
}
