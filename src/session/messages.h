/* All that passes between a front end and the simulation: requests go in, and frames come out. */
#pragma once

#include "life/universe.h"
#include "session/speed.h"

typedef enum {
    REQUEST_TOGGLE_RUNNING,
    REQUEST_SET_SPEED, /* speed */
    REQUEST_STEP,      /* One generation. */
    REQUEST_STRIDE,    /* One step at the set speed. */
    REQUEST_GO_TO,     /* generation */
    REQUEST_CANCEL,    /* Stops a journey, or the opening of a file. */
    REQUEST_RESTART,
    REQUEST_CLEAR,
    REQUEST_SOUP,      /* area: the cells in view, for a grid that leaves the soup's size open */
    REQUEST_NEXT_EDGE, /* area: likewise */
    REQUEST_OPEN,      /* path */
    REQUEST_COPY,
    /* A stroke draws, or erases if it begins on a live cell. Time waits until it ends. */
    REQUEST_STROKE_BEGIN, /* line: a single cell */
    REQUEST_STROKE_LINE,  /* line */
    REQUEST_STROKE_END,
} RequestKind;

typedef struct {
    RequestKind kind;
    union {
        Speed speed;
        Generation generation;
        Rect area;
        Line line;
        const char *path;
    };
} Request;

/* Requests are numbered from 1 in the order sent. */
typedef uint64_t Serial;

/* What has happened since the frame before. No frame is ever dropped, so none of it is lost. */
typedef struct {
    bool replaced; /* The cells do not follow on from the earlier ones. */
    bool reframed; /* The area that they are in is a new one, too. */
    Point shift;   /* How far the same cells have moved, with their grid. */
    bool is_failure;
    Error notice;    /* For the user; its message may be empty. */
    char *clipboard; /* Text that was asked for, or NULL. The frame owns it. */
} News;

/* The way to a generation that has been asked for. */
typedef struct {
    bool is_under_way;
    Generation from, to;
} Journey;

typedef struct {
    Raster raster;
    Facts facts;
    Census census;
    char name[256];
    bool running; /* Or on a journey. */
    Journey journey;
    bool is_opening;
    double achieved; /* Generations a second; 0 if not known. */
    Serial applied;  /* The last request that the frame reflects. */
    News news;
} Frame;
