/* Finds the rule that a text stands for, which may take a .rule file. */
#pragma once

#include "formats/input.h"
#include "rules/rule.h"

#define MOST_RULE_BYTES (64 * MEGABYTE)

/* A macrocell has this before each line of a rule file that it carries. */
#define RULE_LINE_MARK "#@"

/* A folder to look in before any other. It must be set before there are threads, and last as long
 * as the program. */
void rule_finder_prefer(const char *folder);

/* Where a pattern came from. Any of these may be NULL. */
typedef struct {
    const char *name;   /* Of the pattern, for messages. */
    const char *path;   /* Of its file, or of the archive that it is in. */
    const char *pasted; /* The text before it, from the first rule file on... */
    long pasted_line;
    Input *input; /* ...and the text after it, in which there may be one. */
} RulePlaces;

/* NULL on failure. `places` may be NULL. */
const Rule *rule_find(const char *text, const RulePlaces *places, Error *error);

/* Whether the line is a rule file's first. */
bool is_rule_heading(const char *line);

/* Whether the line closes the block of code that a forum or a web page shows a file in. */
bool ends_forum_block(const char *line);

/* Where a line is in a rule file that is pasted among other text. */
typedef enum { RULE_PART_NONE, RULE_PART_DESCRIPTION, RULE_PART_BODY } RulePart;

/* A rule file ends with a forum's block of code, or at a pattern past its description. */
RulePart rule_part_after(RulePart part, const char *line);

/* Text that grows by lines. Start with it zeroed, and free the text. */
typedef struct {
    char *text;
    size_t length, capacity;
} TextLines;

bool text_lines_add(TextLines *lines, const char *line, Error *error);
