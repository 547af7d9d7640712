#include "frontends/sdl/window.h"

#include "frontends/sdl/events.h"
#include "frontends/sdl/painter.h"
#include "frontends/sdl/saver.h"
#include "frontends/sdl/signals.h"

#include <SDL.h>
#include <math.h>
#include <signal.h>

enum { DEFAULT_WIDTH = 1280, DEFAULT_HEIGHT = 720, SEEDS_PER_SHOW = 100 };

static const Seconds BRIEF_WAIT = 0.4;
static const Seconds LOOK_INTERVAL = 0.04;

typedef struct {
    SDL_Window *handle;
    Painter *painter;
    Canvas canvas;
    Settings settings;
    ShowSetup show;
    bool is_shown, is_fullscreen, is_quitting, wants_show;
    Seconds next_look; /* While the first pattern is being read. */
    SDL_Rect windowed; /* Where to put it back, if it had to fill the screen by itself. */
    bool is_stale;     /* Something has happened that the picture may not show. */
} Window;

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

static double chosen_scale(const Window *window)
{
    int display = SDL_GetWindowDisplayIndex(window->handle);
    return window->settings.scale > 0 ? window->settings.scale : scale_of_display(MAX(display, 0));
}

static SDL_Rect first_size(const Settings *settings)
{
    if (settings->window.width > 0)
        return (SDL_Rect){0, 0, settings->window.width, settings->window.height};
    double scale = settings->scale > 0 ? settings->scale : scale_of_display(0);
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

/* A glider, for desktops that do not look for the installed icon. */
static void set_icon(const Window *window)
{
    enum { SIDE = 64, MARGIN = 12, PITCH = 14, CELL = 12 };
    const SDL_Point cells[] = {{1, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}};
    Theme theme = theme_default();
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
    if (!icon)
        return;
    SDL_FillRect(icon, NULL, theme.background);
    for (int i = 0; i < COUNT(cells); i++)
        SDL_FillRect(
            icon, &(SDL_Rect){MARGIN + cells[i].x * PITCH, MARGIN + cells[i].y * PITCH, CELL, CELL},
            gradient_at(&theme.ages, i / (COUNT(cells) - 1.0)));
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
}

static bool create_handle(Window *window, const WindowSetup *setup, Error *error)
{
    SDL_Rect size = first_size(&setup->settings);
    Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    window->handle = SDL_CreateWindow("Biota", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      size.w, size.h, flags);
    if (!window->handle)
        return FAIL(error, "cannot open a window: %s", SDL_GetError());
    set_icon(window);
    SDL_SetWindowMinimumSize(window->handle, UI_LEAST_SIDE, UI_LEAST_SIDE);
    window->painter = painter_create(window->handle, error);
    if (window->painter && setup->fullscreen)
        set_fullscreen(window, true);
    return window->painter != NULL;
}

static void close_window(void *context)
{
    Window *window = context;
    int ending = signals_stop_watching();
    canvas_release(&window->canvas);
    painter_destroy(window->painter);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    SDL_Quit();
    free(window);
    if (ending)
        raise(ending);
}

static bool set_clipboard(void *context, const char *text, Error *error)
{
    (void)context;
    return SDL_SetClipboardText(text) == 0 || FAIL(error, "Cannot copy: %s", SDL_GetError());
}

static char *get_clipboard(void *context)
{
    (void)context;
    char *text = SDL_GetClipboardText();
    char *copy = text ? strdup(text) : NULL;
    SDL_free(text);
    return copy;
}

/* The interface hears of it as of any change of shape. */
static double change_scale(void *context, double by)
{
    Window *window = context;
    window->settings.scale = CLAMP(chosen_scale(window) + by, UI_LEAST_SCALE, UI_MOST_SCALE);
    SDL_PushEvent(
        &(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_DISPLAY_CHANGED}});
    return window->settings.scale;
}

static void start_show(void *context)
{
    ((Window *)context)->wants_show = true;
}

static void quit(void *context)
{
    ((Window *)context)->is_quitting = true;
}

static bool has_flag(const Window *window, SDL_WindowFlags flag)
{
    return SDL_GetWindowFlags(window->handle) & flag;
}

static void describe(void *context, UiSetup *setup)
{
    Window *window = context;
    setup->host = (Host){window,        quit,           start_show,   set_clipboard,
                         get_clipboard, set_fullscreen, change_scale, .has_desktop = true};
    setup->scale = pixel_ratio(window) * chosen_scale(window);
    SDL_GetWindowSizeInPixels(window->handle, &setup->width, &setup->height);

    /* A hidden window has not yet grown to fill the screen. */
    SDL_DisplayMode desktop;
    if (!window->is_shown && has_flag(window, SDL_WINDOW_FULLSCREEN) &&
        SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &desktop) == 0) {
        setup->width = (int)(desktop.w * pixel_ratio(window));
        setup->height = (int)(desktop.h * pixel_ratio(window));
    }
}

static void wake(void *window)
{
    (void)window;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

/* The window manager can change these too, so they are looked at rather than remembered. */
static void report_shape(Window *window, Ui *ui, bool is_by_user)
{
    UiSetup shape;
    describe(window, &shape);
    Event event = {EVENT_RESIZE, {shape.width, shape.height}, .amount = shape.scale};
    if (is_by_user && !has_flag(window, SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED) &&
        window->windowed.w == 0)
        SDL_GetWindowSize(window->handle, &event.size.width, &event.size.height);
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
        report_shape(window, ui, event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED);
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

/* If the first pattern takes long, this shows the window, and lets the user quit. */
static bool wait_for_pattern(void *context)
{
    Window *window = context;
    if (window->is_quitting || machine_time() < window->next_look)
        return window->is_quitting;
    for (SDL_Event event; SDL_PollEvent(&event);)
        window->is_quitting |= events_mean_stop(&event);

    UiSetup shape = {.settings = window->settings};
    describe(window, &shape);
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
    if (ui_is_being_watched(ui))
        SDL_DisableScreenSaver();
    else
        SDL_EnableScreenSaver();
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

static bool run_show(void *context, Error *error)
{
    Window *window = context;
    bool was_fullscreen = has_flag(window, SDL_WINDOW_FULLSCREEN);
    if (!was_fullscreen)
        set_fullscreen(window, true);
    SDL_ShowWindow(window->handle);
    bool played =
        saver_run(window->handle, window->painter, &window->show, &window->is_quitting, error);
    window->show.seed += SEEDS_PER_SHOW;
    if (!was_fullscreen)
        set_fullscreen(window, false);
    return played;
}

/* The interface does not see the window grow, so its camera stays where it was. */
static void take_a_break(Window *window, Ui *ui)
{
    Error error;
    window->wants_show = false;
    window->show.theme = ui_settings(ui)->theme;
    window->show.is_calm = ui_settings(ui)->is_calm;
    ui_suspend(ui, true);
    if (!run_show(window, &error))
        ui_tell(ui, error.message, true);
    SDL_FlushEvent(SDL_TEXTINPUT);
    ui_suspend(ui, false);
    window->is_stale = true;
}

static bool run(void *context, Ui *ui, Error *error)
{
    (void)error;
    Window *window = context;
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
        if (window->wants_show)
            take_a_break(window, ui);

        Seconds now = machine_time();
        if (now >= due) {
            next_frame = now + frame_time(window);
            draw(window, ui, now);
        }
    }
    SDL_HideWindow(window->handle); /* Freeing a large universe takes a moment. */
    return true;
}

bool window_open(FrontEnd *front_end, const WindowSetup *setup, Error *error)
{
    Window *window = allocate(sizeof *window, error);
    if (!window)
        return false;
    window->settings = setup->settings;
    window->show = setup->show;
    if (!start_video(error) || !create_handle(window, setup, error)) {
        close_window(window);
        return false;
    }
    signals_watch();
    window->next_look = machine_time() + BRIEF_WAIT;
    window->canvas = (Canvas){.measure = painter_measure, .context = window->painter};
    *front_end = (FrontEnd){window, describe, wait_for_pattern, wake, run, run_show, close_window};
    return true;
}

bool window_run_hosted(unsigned long host, const ShowSetup *show, Error *error)
{
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11");
    bool played = start_video(error) && saver_run_hosted(host, show, error);
    SDL_Quit();
    return played;
}
