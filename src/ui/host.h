/* What a front end can do for the interface. */
#pragma once

#include "view/canvas.h"

typedef enum {
    HOST_GRAPHICS = 1 << 0,   /* It paints a canvas. Otherwise it shows cells and lines of text. */
    HOST_ANY_ZOOM = 1 << 1,   /* Otherwise only powers of two look right, and nothing glides. */
    HOST_CLIPBOARD = 1 << 2,  /* set_clipboard, get_clipboard */
    HOST_FULLSCREEN = 1 << 3, /* set_fullscreen */
    HOST_SCALING = 1 << 4,    /* change_scale */
    HOST_FILE_CHOOSER = 1 << 5, /* It is on a desktop, whose own chooser may be tried. */
    HOST_OVERLAYS = 1 << 6, /* Names and outcomes, worked out unasked and drawn over the cells. */
} Capability;

/* A function that goes with a capability is called only if that is declared. */
typedef struct {
    void *context;
    int capabilities;
    TextMeasurer *measure;
    Size character; /* Without graphics: the pixels that one character covers. */
    void (*quit)(void *context);
    void (*start_show)(void *context);
    bool (*set_clipboard)(void *context, const char *text, Error *error);
    char *(*get_clipboard)(void *context); /* The caller must free it. May give NULL. */
    void (*set_fullscreen)(void *context, bool on);
    double (*change_scale)(void *context, double by); /* Gives the user's new scale. */
} Host;

static inline bool host_can(const Host *host, int capabilities)
{
    return (host->capabilities & capabilities) == capabilities;
}
