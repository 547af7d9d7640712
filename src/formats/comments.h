/* Lines that begin with # or !. The formats borrow them from one another, so all are read alike. */
#pragma once

#include "formats/draft.h"
#include "formats/output.h"

#include <string.h>

/* `line` has no blanks in front. One such as "#..#" is a row of a picture. */
static inline bool is_comment(const char *line)
{
    return *line == '!' || (*line == '#' && (line[strspn(line, "#.")] || !strchr(line, '.')));
}

/* Takes a note, the rule, the position or the generation from it. It changes `line`. */
bool comment_read(Draft *draft, char *line, Error *error);

/* What a format puts before each kind of note. */
typedef struct {
    const char *name, *author, *comment;
} NotePrefixes;

/* The world's rule file, with `mark` before each line, if it must go with the pattern. */
void rule_file_write(Output *output, const World *world, const char *mark);

void comments_write(Output *output, const char *notes, NotePrefixes prefixes);
