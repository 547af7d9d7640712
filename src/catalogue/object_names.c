#include "catalogue/object_names.h"

#include "base/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* From assets/library/embedded.S. Its lines are an apgcode, a count and a name, with tabs between.
 * There is no count for what is several objects, or belongs to another rule. */
extern const char embedded_names[];

/* The counts are of this many soups. docs/objects.md says which. */
enum { SOUPS_COUNTED = 4000000 };

/* What follows the code on its line; NULL if it has none. */
static const char *find_line(const char *apgcode)
{
    size_t length = strlen(apgcode);
    for (const char *line = embedded_names; *line; line = strchr(line, '\n') + 1) {
        if (strncmp(line, apgcode, length) == 0 && line[length] == '\t')
            return line + length + 1;
    }
    return NULL;
}

Phrase object_name(const char *apgcode)
{
    const char *line = find_line(apgcode);
    const char *name = line ? strchr(line, '\t') + 1 : "";
    return phrase_of("%.*s", (int)strcspn(name, "\n"), name);
}

double object_rarity(const char *apgcode)
{
    const char *line = find_line(apgcode);
    if (line && *line == '\t')
        return NAN;
    long count = line ? strtol(line, NULL, 10) : 0;
    return count > 0 ? SOUPS_COUNTED / (double)count : INFINITY;
}

static Digits roughly(double number)
{
    double unit = pow(10, MAX(floor(log10(number)) - 1, 0));
    return digits_grouped(wide_digits((Wide)(round(number / unit) * unit)));
}

Phrase object_rarity_text(const char *apgcode, const Rule *rule)
{
    double rarity = object_rarity(apgcode);
    if (!rule_equal(rule, rule_life()) || !*apgcode || isnan(rarity))
        return (Phrase){""};
    if (isinf(rarity))
        return phrase_of("rarer than 1 in a million soups");
    return rarity < 1.5 ? phrase_of("about %s in each soup", roughly(1 / rarity).text)
                        : phrase_of("1 in %s soups", roughly(rarity).text);
}
