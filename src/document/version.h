/* Names for the states that a document goes through. */
#pragma once

#include "base/common.h"

/* What is being worked on. Each new, opened or random world gets another, and undoing that brings
 * back the one before. */
typedef int DocumentId;

/* Each edit gets a higher one. Running does not change it. */
typedef uint64_t Revision;

/* Whose the cells are, which decides how carefully they are kept. */
typedef enum {
    AUTHOR_NOBODY,       /* They are as they were opened, or there are none. */
    AUTHOR_CHANCE,       /* A soup. */
    AUTHOR_STRAY_CLICKS, /* A soup that was never given more than a few cells at a time. */
    AUTHOR_USER,
} Author;

typedef struct {
    DocumentId document;
    Revision revision;
    Author author;
    bool is_fitted;  /* Its grid was made to fit the window, and has not been given a size since. */
    int edits;       /* That led to it, in this document. */
    int cells_drawn; /* By those of them that were made in its own generation. */
} Version;
