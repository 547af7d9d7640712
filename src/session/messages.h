/* All that passes between a front end and the simulation: requests go in, and frames come out. */
#pragma once

#include "analysis/identify.h"
#include "cells/reshape.h"
#include "document/history.h"
#include "platform/places.h"
#include "session/speed.h"

typedef enum {
    REQUEST_TOGGLE_RUNNING,
    REQUEST_SET_SPEED, /* speed */
    REQUEST_STEP,      /* One generation. */
    REQUEST_STRIDE,    /* One step at the set speed. */
    REQUEST_BACK,      /* One generation. */
    REQUEST_GO_TO,     /* generation */
    REQUEST_RESTART,
    REQUEST_CANCEL,  /* Stops a journey or a chore. */
    REQUEST_SUSPEND, /* is_on: time waits, though the game may count as running */
    REQUEST_UNDO,
    REQUEST_REDO,

    REQUEST_NEW,
    REQUEST_OPEN,        /* text: a path, or the name of a classic */
    REQUEST_REOPEN,      /* text: the path of some unsaved work */
    REQUEST_SAVE,        /* text: a path */
    REQUEST_SET_RULE,    /* rule */
    REQUEST_SET_GRID,    /* grid */
    REQUEST_NEXT_EDGE,   /* area: the cells in view, for a grid that has no size yet */
    REQUEST_SET_DENSITY, /* density */

    /* These act on the selection or, if there is none, on everything. */
    REQUEST_SELECT, /* area, which may be empty; or is_on: all the cells */
    REQUEST_CLEAR,
    REQUEST_SOUP, /* area: the cells in view, for a grid that leaves the soup's size open */
    REQUEST_COPY,
    REQUEST_CUT,
    REQUEST_TURN, /* turn. A ghost comes before the selection. */
    REQUEST_IDENTIFY,

    /* A ghost is a pattern on its way to a place. */
    REQUEST_PASTE, /* text: a pattern file's */
    REQUEST_STAMP, /* text: as for opening */
    REQUEST_LIFT,  /* Of the selection, which stays until the ghost is placed. Time waits. */
    REQUEST_PLACE, /* shift; is_on: the ghost stays for more */
    REQUEST_DISMISS,

    /* A stroke draws, or erases if it begins on a live cell. Time waits until it ends. */
    REQUEST_STROKE_BEGIN, /* line: a single cell */
    REQUEST_STROKE_LINE,  /* line */
    REQUEST_STROKE_END,
    REQUEST_KINDS,
} RequestKind;

typedef struct {
    RequestKind kind;
    union {
        Speed speed;
        Generation generation;
        Rect area;
        Line line;
        Point shift;
        Turn turn;
        const Rule *rule;
        Grid grid;
        double density;
    };
    const char *text;
    bool is_on;
} Request;

/* Requests are numbered from 1 in the order sent. */
typedef uint64_t Serial;

/* What has happened since the frame before. No frame is ever dropped, so none of it is lost. The
 * frame owns all that is here. */
typedef struct {
    bool replaced; /* The cells do not follow on from the earlier ones. */
    bool reframed; /* The area that they are in is a new one, too. */
    Point shift;   /* How far the same cells have moved, with their grid. */
    bool is_failure;
    Error notice;    /* For the user; its message may be empty. */
    char *clipboard; /* Text that was asked for, or NULL. */
    char *notes;     /* If the cells were replaced: as in World, but perhaps cut short. */
    bool has_identity;
    Identity identity;
    Raster ghost; /* If it has samples, it is a picture of a new or turned ghost. */
} News;

/* The way to a generation that has been asked for. */
typedef struct {
    bool is_under_way;
    Generation from, to;
} Journey;

/* A request that is taking its time. */
typedef enum { CHORE_NONE, CHORE_OPENING, CHORE_IDENTIFYING } Chore;

/* What is being worked on. */
typedef struct {
    Phrase name;
    Path path;      /* Empty if it has no file. */
    bool is_lossy;  /* Its file has more in it than was read. */
    uint64_t stamp; /* Of its file, when that was last read or written. */
} Document;

typedef struct {
    Raster raster;
    UniverseInfo info;
    Extent extent;
    Document document;
    Timeline timeline;
    Rect selection;
    bool has_ghost;
    double density; /* Of soups. */
    bool running;   /* Or on a journey. */
    Journey journey;
    Chore chore;
    double achieved; /* Generations a second; 0 if not known. */
    Serial applied;  /* The last request that the frame reflects. */
    News news;
} Frame;
