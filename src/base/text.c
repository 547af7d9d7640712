#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t");
}

char *text_trim(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && is_blank(text[length - 1]))
        text[--length] = '\0';
    return text + strspn(text, " \t");
}

bool skip_word(const char **cursor, const char *word)
{
    const char *at = *cursor;
    for (; *word; word++, at++) {
        if (lower_case(*at) != lower_case(*word))
            return false;
    }
    *cursor = at;
    return true;
}

bool same_name(const char *a, const char *b)
{
    return skip_word(&a, b) && *a == '\0';
}

bool has_part(const char *text, const char *part)
{
    while (!skip_word(&text, part)) {
        if (!*text++)
            return false;
    }
    return true;
}

bool has_words(const char *text, const char *words)
{
    for (words = skip_blanks(words); *words; words = skip_blanks(words + strcspn(words, " \t"))) {
        if (!has_part(text, phrase_of("%.*s", (int)strcspn(words, " \t"), words).text))
            return false;
    }
    return true;
}

Phrase phrase_of(const char *format, ...)
{
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    text_clean(phrase.text);
    return phrase;
}

/* The bytes in the character at `text`; 0 if it is a control character or is not UTF-8. */
static int printable_length(const unsigned char *text)
{
    if (text[0] < 0x80)
        return text[0] >= ' ' && text[0] != 0x7F;

    static const uint32_t smallest[] = {[2] = 0xA0, [3] = 0x800, [4] = 0x10000};
    int length = __builtin_clz(~((uint32_t)text[0] << 24));
    if (length < 2 || length > 4)
        return 0;
    uint32_t code = text[0] & (0x7FU >> length);
    for (int i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (text[i] & 0x3FU);
    }
    bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= smallest[length] && code <= 0x10FFFF && !surrogate ? length : 0;
}

void text_clean(char *text)
{
    while (*text) {
        int length = printable_length((const unsigned char *)text);
        if (length == 0)
            *text = *text == '\t' ? ' ' : '?';
        text += MAX(length, 1);
    }
}

char *put_utf8(char *out, uint32_t code)
{
    int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(following == 0 ? code : 0xFF80U >> following | code >> 6 * following);
    while (following-- > 0)
        *out++ = (char)(0x80 | (code >> 6 * following & 0x3F));
    return out;
}
