#include "frontends/terminal/keys.h"

#include <stdio.h>
#include <stdlib.h>

enum { ESCAPE = 0x1B, LONGEST_SEQUENCE = 32 };

/* What follows "ESC [" or "ESC O". */
static const char *const sequences[][2] = {
    {"A", "Up"},        {"B", "Down"},      {"C", "Right"}, {"D", "Left"},    {"H", "Home"},
    {"F", "End"},       {"1~", "Home"},     {"4~", "End"},  {"3~", "Delete"}, {"5~", "PageUp"},
    {"6~", "PageDown"}, {"Z", "Shift+Tab"}, {"P", "F1"},    {"11~", "F1"}};

static void add_key(Decoded *decoded, const char *modifier, const char *name)
{
    snprintf(decoded->key, sizeof decoded->key, "%s%s", modifier, name);
    decoded->events[decoded->count++] = (Event){EVENT_KEY, .text = decoded->key};
}

/* "<buttons;column;row" and then M for a press or a drag, or m for a release. */
static void decode_mouse(const char *text, Decoded *decoded)
{
    enum { WHICH = 3, DRAG = 32, WHEEL = 64, SIDEWAYS = 2, EXTRA = 128 };
    long numbers[3];
    char *end = NULL;
    for (int i = 0; i < COUNT(numbers); i++, text = end) {
        numbers[i] = strtol(text + 1, &end, 10);
        if (!*end || numbers[i] < 0 || numbers[i] > 100000)
            return;
    }
    long buttons = numbers[0];
    if (buttons >= EXTRA)
        return;
    double notch = buttons & 1 ? -1 : 1;
    EventKind kind = *end == 'M' ? EVENT_PRESS : EVENT_RELEASE;
    if (buttons & (WHEEL | DRAG))
        kind = buttons & WHEEL ? EVENT_WHEEL : EVENT_MOVE;
    decoded->events[decoded->count++] = (Event){
        .kind = kind,
        .spot = {(double)(numbers[1] - 1) * DOTS_ACROSS + 0.5,
                 (double)(numbers[2] - 1) * DOTS_DOWN + 0.5},
        .button = buttons & WHICH ? BUTTON_PAN : BUTTON_DRAW,
        .amount = buttons & SIDEWAYS ? 0 : notch,
        .sideways = buttons & SIDEWAYS ? -notch : 0,
    };
}

static size_t decode_escape(const char *bytes, size_t length, bool is_all, Decoded *decoded)
{
    bool is_sequence = length > 1 && (bytes[1] == '[' || bytes[1] == 'O');
    size_t end = 2;
    while (is_sequence && end < length && end < LONGEST_SEQUENCE && bytes[end] >= ' ' &&
           bytes[end] < '@')
        end++;
    if (!is_all && (length == 1 || (is_sequence && end == length)))
        return 0;
    if (!is_sequence || end == length) {
        add_key(decoded, "", "Esc");
        return is_sequence ? length : 1;
    }

    Phrase body = phrase_of("%.*s", (int)end - 1, bytes + 2);
    if (*body.text == '<')
        decode_mouse(body.text, decoded);
    for (int i = 0; i < COUNT(sequences); i++) {
        if (strcmp(body.text, sequences[i][0]) == 0)
            add_key(decoded, "", sequences[i][1]);
    }
    return end + 1;
}

size_t keys_decode(const char *bytes, size_t length, bool is_all, Decoded *decoded)
{
    *decoded = (Decoded){0};
    unsigned char first = (unsigned char)*bytes;
    if (first == ESCAPE)
        return decode_escape(bytes, length, is_all, decoded);
    size_t used = first < 0xC0 ? 1 : first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
    if (used > length)
        return is_all ? length : 0;

    if (first == '\r' || first == '\n')
        add_key(decoded, "", "Enter");
    else if (first == '\t' || first == ' ')
        add_key(decoded, "", first == ' ' ? "Space" : "Tab");
    else if (first == '\b' || first == 0x7F)
        add_key(decoded, "", "Backspace");
    else if (first < ' ')
        add_key(decoded, "Ctrl+", (char[]){(char)(first + '@'), '\0'});
    else if (is_letter(first))
        add_key(decoded, first < 'a' ? "Shift+" : "", (char[]){(char)(first & ~' '), '\0'});

    else
        add_key(decoded, "", "");
    if (first >= ' ' && first != 0x7F) {
        memcpy(decoded->text, bytes, used);
        decoded->events[decoded->count++] = (Event){EVENT_TEXT, .text = decoded->text};
    }
    return used;
}
