/* What Windows lacks of everyone else's <string.h>. The build includes this in every file. */
#pragma once

#ifndef __ASSEMBLER__
#include <string.h>

char *strndup(const char *text, size_t most);
char *strsep(char **rest, const char *separators);
char *stpcpy(char *to, const char *text);
#endif
