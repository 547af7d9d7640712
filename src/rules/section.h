/* Reads a rule file by lines, and the sections that define its transitions. */
#pragma once

#include "rules/diagram.h"

/* Text that may be changed, in lines that end with LF. */
typedef struct {
    char *rest;
    long number; /* Of the line last given. */
} Section;

/* Without its comment and its outer blanks, and never empty. NULL at the end of the section. */
char *section_next_line(Section *section);

/* Each fills in a zeroed diagram, which must be released even on failure. */
bool rule_table_read(Section *section, Diagram *diagram, Error *error);
bool rule_tree_read(Section *section, Diagram *diagram, Error *error);
