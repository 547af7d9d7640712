#include "rules/section.h"

#include "base/text.h"

#include <string.h>

char *section_next_line(Section *section)
{
    while (*section->rest && *skip_blanks(section->rest) != '@') {
        char *line = section->rest;
        size_t length = strcspn(line, "\n");
        section->rest += length + (line[length] != '\0');
        section->number++;
        line[strcspn(line, "#\n")] = '\0';
        line = text_trim(line);
        if (*line)
            return line;
    }
    return NULL;
}
