#include "formats/literal.h"

#include "base/text.h"

#include <string.h>

#define SEPARATORS " \t\n,;"
#define PUNCTUATION SEPARATORS "[]{}:'\""

typedef struct {
    const char *in;
    char *out;
    bool has_keys; /* If not, braces hold a list. */
    bool follows_value;
} Translation;

static void copy(Translation *translation, size_t length, const char *quote)
{
    char *out = stpcpy(translation->out, quote);
    for (size_t i = 0; i < length; i++)
        *out++ = *quote ? translation->in[i] : lower_case(translation->in[i]);
    translation->out = stpcpy(out, quote);
    translation->in += length;
}

/* Commas are put in afresh, since code may have one too many, and NumPy prints none. */
static void translate_token(Translation *translation)
{
    char first = *translation->in;
    if (translation->follows_value && !strchr("]}:", first))
        *translation->out++ = ',';
    translation->follows_value = !strchr("[{:", first);
    if (first == '\'' || first == '"') {
        translation->in++;
        copy(translation, strcspn(translation->in, (char[]){first, '\0'}), "\"");
        translation->in += *translation->in != '\0';
    } else if (strchr("{}", first) && !translation->has_keys) {
        *translation->out++ = first == '{' ? '[' : ']';
        translation->in++;
    } else if (strchr(PUNCTUATION, first)) {
        copy(translation, 1, "");
    } else {
        size_t length = strcspn(translation->in, PUNCTUATION);
        copy(translation, length, translation->in[length] == ':' ? "\"" : "");
    }
}

char *literal_as_json(const char *text, Error *error)
{
    const char *equals = memchr(text, '=', strcspn(text, "\n\"'"));
    Translation translation = {.in = equals ? equals + 1 : text, .has_keys = strchr(text, ':')};
    /* A token gains at most a comma and two quotes. */
    char *json = translation.out = allocate(4 * strlen(text) + 1, error);
    while (json && *(translation.in += strspn(translation.in, SEPARATORS)))
        translate_token(&translation);
    return json;
}
