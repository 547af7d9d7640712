#include "frontends/sdl/host_window.h"

#include <SDL.h>
#include <SDL_syswm.h>

#if defined(SDL_VIDEO_DRIVER_X11)

/* Xlib's own handler would end the program with a complaint, when the host's window goes. */
static int ignore_error(Display *display, XErrorEvent *event)
{
    (void)display, (void)event;
    return 0;
}

bool host_window_open(HostWindow *host, unsigned long number, Error *error)
{
    *host = (HostWindow){number, XOpenDisplay(NULL),
                         (void *)number}; // NOLINT(performance-no-int-to-ptr)
    XSetErrorHandler(ignore_error);
    return host->system || FAIL(error, "there is no X display to find window 0x%lx on", number);
}

bool host_window_look(const HostWindow *host, Size *size)
{
    XWindowAttributes attributes;
    if (!XGetWindowAttributes(host->system, host->number, &attributes))
        return false;
    *size = (Size){attributes.width, attributes.height};
    return true;
}

void host_window_close(HostWindow *host)
{
    XCloseDisplay(host->system);
}

#elif defined(SDL_VIDEO_DRIVER_WINDOWS)

/* A program may draw only in a window of its own. */
bool host_window_open(HostWindow *host, unsigned long number, Error *error)
{
    /* A preview is small, and plain drawing works within any window. */
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    HWND parent = ULongToHandle(number);
    RECT room = {0};
    GetClientRect(parent, &room);
    WNDCLASSW kind = {.lpfnWndProc = DefWindowProcW, .lpszClassName = L"BiotaPreview"};
    RegisterClassW(&kind);
    HWND child = CreateWindowExW(0, kind.lpszClassName, L"", WS_CHILD | WS_VISIBLE, 0, 0,
                                 room.right, room.bottom, parent, NULL, NULL, NULL);
    *host = (HostWindow){number, child, child};
    return child || FAIL(error, "there is no window 0x%lx", number);
}

bool host_window_look(const HostWindow *host, Size *size)
{
    RECT room;
    if (!IsWindow(ULongToHandle(host->number)) || !GetClientRect(host->system, &room))
        return false;
    *size = (Size){room.right, room.bottom};
    return true;
}

void host_window_close(HostWindow *host)
{
    DestroyWindow(host->system);
}

#else

bool host_window_open(HostWindow *host, unsigned long number, Error *error)
{
    *host = (HostWindow){.number = number};
    return FAIL(error, "drawing in another program's window needs X11 or Windows");
}

bool host_window_look(const HostWindow *host, Size *size)
{
    (void)host, (void)size;
    return false;
}

void host_window_close(HostWindow *host)
{
    (void)host;
}

#endif
