/* What Biota heeds of the LifeViewer script in a pattern's comments: [[ X 10 ZOOM 8 STEP 30 ]]. */
#pragma once

#include "formats/named_places.h"

enum { SCRIPT_MOST_LABELS = 200 };

/* What it does not give is 0. */
typedef struct {
    bool has_centre;
    Point centre;
    double zoom; /* Pixels per cell. */
    double rate; /* Steps a second. */
    Generation step;

    NamedPlace labels[SCRIPT_MOST_LABELS];
    int label_count;
} ViewerScript;

/* LifeViewer measures the view from the middle of the pattern's bounds, and labels from their
 * corner. */
void viewer_script_read(ViewerScript *script, const char *notes, Rect bounds);
