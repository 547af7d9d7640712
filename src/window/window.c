#include "window/window.h"

#include "window/events.h"
#include "window/painter.h"

#include <SDL.h>
#include <math.h>

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720, LEAST_SIDE = 200 };

static const Seconds BRIEF_WAIT = 0.4;
static const Seconds LOOK_INTERVAL = 0.04;

struct Window {
    SDL_Window *handle;
    Painter *painter;
    Canvas canvas;
    double chosen_scale; /* By the user; 0 to follow the display. */
    bool is_shown, is_fullscreen, is_quitting;
    Seconds next_look; /* While the first pattern is being read. */
    SDL_Rect windowed; /* Where to put it back, if it had to fill the screen by itself. */
    bool is_stale;     /* Something has happened that the picture may not show. */
};

static bool start_video(Error *error)
{
    SDL_SetHint(SDL_HINT_APP_NAME, "Biota");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return FAIL(error, "cannot open a display (%s); 'biota run' needs none", SDL_GetError());

    /* With no display SDL falls back on a driver whose windows no one can see. */
    const char *driver = SDL_GetCurrentVideoDriver();
    bool invisible = SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0;
    const char *wanted = SDL_getenv("SDL_VIDEODRIVER");
    if (invisible && !(wanted && SDL_strstr(wanted, driver)))
        return FAIL(error, "there is no display to open a window on; 'biota run' needs none");
    return true;
}

/* X11 gives windows no scale of their own, so there it comes from the screen's density. */
static double scale_of_display(int display)
{
    float dots_per_inch = 96;
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0)
        SDL_GetDisplayDPI(display, NULL, &dots_per_inch, NULL);
    return dots_per_inch < 140 ? 1 : MIN(round(dots_per_inch / 48.0) / 2, 4);
}

/* Pixels to one of the units in which SDL gives sizes and mouse positions. */
static double pixel_ratio(const Window *window)
{
    int width;
    int height;
    int units;
    SDL_GetWindowSizeInPixels(window->handle, &width, &height);
    SDL_GetWindowSize(window->handle, &units, NULL);
    return (double)width / MAX(units, 1);
}

static double scale_of(const Window *window)
{
    int display = SDL_GetWindowDisplayIndex(window->handle);
    return pixel_ratio(window) *
           (window->chosen_scale > 0 ? window->chosen_scale : scale_of_display(MAX(display, 0)));
}

static SDL_Rect first_size(const WindowSetup *setup)
{
    if (setup->width > 0)
        return (SDL_Rect){0, 0, setup->width, setup->height};
    double scale = setup->scale > 0 ? setup->scale : scale_of_display(0);
    SDL_Rect size = {0, 0, (int)(DEFAULT_WIDTH * scale), (int)(DEFAULT_HEIGHT * scale)};
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) == 0) {
        /* Multiples of 16 hold a whole, even number of cells. */
        size.w = MIN(size.w, desktop.w * 15 / 16 / 16 * 16);
        size.h = MIN(size.h, desktop.h * 15 / 16 / 16 * 16);
    }
    return size;
}

/* On X11, filling the screen is the window manager's job. There may be none if the window has no
 * frame. */
static bool may_be_unmanaged(const Window *window)
{
    int top = 0;
    SDL_GetWindowBordersSize(window->handle, &top, NULL, NULL, NULL);
    return top == 0 && SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0;
}

static void place(const Window *window, SDL_Rect rect)
{
    SDL_SetWindowPosition(window->handle, rect.x, rect.y);
    SDL_SetWindowSize(window->handle, rect.w, rect.h);
}

static void set_fullscreen(void *context, bool on)
{
    Window *window = context;
    SDL_Rect screen;
    if (on && may_be_unmanaged(window) &&
        SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window->handle), &screen) == 0) {
        SDL_GetWindowPosition(window->handle, &window->windowed.x, &window->windowed.y);
        SDL_GetWindowSize(window->handle, &window->windowed.w, &window->windowed.h);
        place(window, screen);
    }
    SDL_SetWindowFullscreen(window->handle, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (!on && window->windowed.w > 0) {
        place(window, window->windowed);
        window->windowed.w = 0;
    }
}

static bool create_handle(Window *window, const WindowSetup *setup, Error *error)
{
    SDL_Rect size = first_size(setup);
    Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    window->handle = SDL_CreateWindow("Biota", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      size.w, size.h, flags);
    if (!window->handle)
        return FAIL(error, "cannot open a window: %s", SDL_GetError());
    SDL_SetWindowMinimumSize(window->handle, LEAST_SIDE, LEAST_SIDE);
    window->painter = painter_create(window->handle, error);
    if (window->painter && setup->fullscreen)
        set_fullscreen(window, true);
    return window->painter != NULL;
}

Window *window_open(const WindowSetup *setup, Error *error)
{
    Window *window = allocate(sizeof *window, error);
    if (!window)
        return NULL;
    window->chosen_scale = setup->scale;
    if (!start_video(error) || !create_handle(window, setup, error)) {
        window_close(window);
        return NULL;
    }
    window->next_look = machine_time() + BRIEF_WAIT;
    window->canvas = (Canvas){.measure = painter_measure, .context = window->painter};
    return window;
}

void window_close(Window *window)
{
    if (!window)
        return;
    canvas_release(&window->canvas);
    painter_destroy(window->painter);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    SDL_Quit();
    free(window);
}

static bool set_clipboard(void *context, const char *text, Error *error)
{
    (void)context;
    return SDL_SetClipboardText(text) == 0 || FAIL(error, "Cannot copy: %s", SDL_GetError());
}

static void quit(void *context)
{
    ((Window *)context)->is_quitting = true;
}

static bool has_flag(const Window *window, SDL_WindowFlags flag)
{
    return SDL_GetWindowFlags(window->handle) & flag;
}

void window_describe(Window *window, UiSetup *setup)
{
    setup->host = (Host){window, set_clipboard, set_fullscreen, quit};
    setup->scale = scale_of(window);
    SDL_GetWindowSizeInPixels(window->handle, &setup->width, &setup->height);

    /* A hidden window has not yet grown to fill the screen. */
    SDL_DisplayMode desktop;
    if (!window->is_shown && has_flag(window, SDL_WINDOW_FULLSCREEN) &&
        SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &desktop) == 0) {
        setup->width = (int)(desktop.w * pixel_ratio(window));
        setup->height = (int)(desktop.h * pixel_ratio(window));
    }
}

void window_wake(void *window)
{
    (void)window;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

/* The window manager can change these too, so they are looked at rather than remembered. */
static void report_shape(Window *window, Ui *ui)
{
    UiSetup shape;
    window_describe(window, &shape);
    Event event = {EVENT_RESIZE, {shape.width, shape.height}, .amount = shape.scale};
    ui_handle(ui, &event, machine_time());
}

static void report_fullscreen(Window *window, Ui *ui)
{
    if (window->is_fullscreen == has_flag(window, SDL_WINDOW_FULLSCREEN))
        return;
    window->is_fullscreen = !window->is_fullscreen;
    ui_handle(ui, &(Event){EVENT_FULLSCREEN, .is_on = window->is_fullscreen}, machine_time());
}

static void handle(Window *window, Ui *ui, const SDL_Event *event)
{
    window->is_stale = true;
    if (event->type == SDL_QUIT)
        quit(window);
    else if (event->type == SDL_RENDER_DEVICE_RESET)
        painter_forget_textures(window->painter);
    else if (event->type == SDL_WINDOWEVENT &&
             (event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED ||
              event->window.event == SDL_WINDOWEVENT_DISPLAY_CHANGED))
        report_shape(window, ui);
    else
        events_forward(event, pixel_ratio(window), ui);
    report_fullscreen(window, ui);
}

static void show(Window *window)
{
    if (!window->is_shown)
        SDL_ShowWindow(window->handle);
    window->is_shown = true;
    painter_paint(window->painter, &window->canvas);
}

bool window_wait(void *context)
{
    Window *window = context;
    if (window->is_quitting || machine_time() < window->next_look)
        return window->is_quitting;
    for (SDL_Event event; SDL_PollEvent(&event);)
        window->is_quitting |= events_mean_stop(&event);

    UiSetup shape;
    window_describe(window, &shape);
    ui_draw_waiting(&shape, &window->canvas);
    show(window);
    window->next_look = machine_time() + LOOK_INTERVAL;
    return window->is_quitting;
}

static void draw(Window *window, Ui *ui, Seconds now)
{
    window->is_stale = false;
    ui_update(ui, now);
    ui_draw(ui, &window->canvas, now);
    if (SDL_strcmp(SDL_GetWindowTitle(window->handle), ui_title(ui)) != 0)
        SDL_SetWindowTitle(window->handle, ui_title(ui));
    if (!ui_is_ready(ui))
        return;
    SDL_ShowCursor(ui_hides_pointer(ui) ? SDL_DISABLE : SDL_ENABLE);
    show(window);
}

/* Not every driver waits for the screen, so frames are also limited here: a little loosely, so as
 * not to fight those that do. */
static Seconds frame_time(const Window *window)
{
    SDL_DisplayMode mode = {0};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return 0.95 / (mode.refresh_rate > 0 ? mode.refresh_rate : 60);
}

bool window_is_quitting(const Window *window)
{
    return window->is_quitting;
}

void window_run(Window *window, Ui *ui)
{
    Seconds next_frame = 0;
    window->is_stale = true;
    while (!window->is_quitting) {
        Seconds due = window->is_stale ? next_frame : MAX(next_frame, window->canvas.redraw_at);
        if (window->is_shown && has_flag(window, SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN))
            due = INFINITY;

        SDL_Event event;
        double wait = ceil((due - machine_time()) * 1000);
        bool has_event = SDL_WaitEventTimeout(&event, isinf(wait) ? -1 : (int)MAX(wait, 0));
        for (; has_event; has_event = SDL_PollEvent(&event))
            handle(window, ui, &event);

        Seconds now = machine_time();
        if (now >= due) {
            next_frame = now + frame_time(window);
            draw(window, ui, now);
        }
    }
    SDL_HideWindow(window->handle); /* Freeing a large universe takes a moment. */
}
