#include "formats/viewer_script.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* LifeViewer's own, when a script gives a step and no rate. */
static const double USUAL_RATE = 60;
static const double LARGEST_NUMBER = 1e15;

/* A script may go on from one comment to the next. */
typedef struct {
    const char *notes;
    const char *at, *end;
} Words;

/* Empty after the last. A string is one word, with its opening quote. */
static Phrase next_word(Words *words)
{
    while (words->at == words->end || is_blank(*words->at)) {
        Note note;
        if (words->at != words->end)
            words->at++;
        else if (notes_next_of_kind(&words->notes, NOTE_COMMENT, &note))
            *words = (Words){words->notes, note.text, note.text + note.length};
        else
            return (Phrase){""};
    }
    const char *start = words->at;
    size_t length = 1 + strcspn(start + 1, *start == '"' ? "\"\n" : " \t\n");
    words->at += length + (*start == '"' && start[length] == '"');
    return phrase_of("%.*s", (int)MIN(length, sizeof(Phrase)), start);
}

/* Takes the next word only if it is a number. */
static bool take_number(Words *words, double *number)
{
    Words after = *words;
    Phrase word = next_word(&after);
    char *end;
    *number = strtod(word.text, &end);
    if (end == word.text || *end || !(fabs(*number) < LARGEST_NUMBER))
        return false;
    *words = after;
    return true;
}

/* A negative zoom is a reciprocal: -4 is a quarter. */
static double zoom_of(double number)
{
    return number < 0 ? -1 / number : number;
}

static void read_label(ViewerScript *script, Words *words, Rect bounds)
{
    double x;
    double y;
    double zoom;
    if (!take_number(words, &x) || !take_number(words, &y) || !take_number(words, &zoom))
        return;
    Words after = *words;
    Phrase text = next_word(&after);
    if (same_name(text.text, "FIXED"))
        text = next_word(&after);
    if (*text.text != '"' || zoom == 0 || script->label_count == SCRIPT_MOST_LABELS)
        return;
    *words = after;
    for (char *line_break; (line_break = strstr(text.text, "\\n"));) {
        *line_break = ' ';
        memmove(line_break + 1, line_break + 2, strlen(line_break + 1));
    }
    script->labels[script->label_count++] =
        (NamedPlace){{bounds.x + llround(x), bounds.y + llround(y)},
                     zoom_of(zoom),
                     phrase_of("%s", text.text + 1)};
}

static void take_setting(ViewerScript *script, const char *name, double value, Rect bounds)
{
    if (same_name(name, "X"))
        script->centre.x = rect_middle(bounds).x + llround(value);
    else if (same_name(name, "Y"))
        script->centre.y = rect_middle(bounds).y + llround(value);
    else if (same_name(name, "ZOOM") || same_name(name, "Z"))
        script->zoom = zoom_of(value);
    else if (same_name(name, "GPS") && value >= 1)
        script->rate = value;
    else if (same_name(name, "STEP") && value >= 1)
        script->step = llround(value);
    script->has_centre |= same_name(name, "X") || same_name(name, "Y");
}

void viewer_script_read(ViewerScript *script, const char *notes, Rect bounds)
{
    *script = (ViewerScript){.centre = rect_middle(bounds)};
    Words words = {.notes = notes};
    bool is_inside = false;
    bool is_later = false; /* The settings that follow are for another time or another place. */
    for (Phrase word = next_word(&words); *word.text; word = next_word(&words)) {
        double value = 0;
        is_inside = strcmp(word.text, is_inside ? "]]" : "[[") == 0 ? !is_inside : is_inside;
        if (!is_inside)
            continue;
        if (same_name(word.text, "LABEL"))
            read_label(script, &words, bounds);
        else if (take_number(&words, &value) && !is_later)
            take_setting(script, word.text, value, bounds);
        is_later |= same_name(word.text, "POI") || same_name(word.text, "PAUSE") ||
                    (same_name(word.text, "T") && value > 0);
    }
    if (script->step > 0 && script->rate == 0)
        script->rate = USUAL_RATE;
}
