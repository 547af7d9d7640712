/* drop WINDOW FILE: drops a file on an X11 window, as a file manager would. xdotool cannot. */
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { XDND_VERSION = 5, PATIENCE = 10 };

static Display *display;

static Atom atom(const char *name)
{
    return XInternAtom(display, name, False);
}

static void tell(Window target, const char *kind, const long data[5])
{
    XEvent event = {
        .xclient = {ClientMessage, .window = target, .message_type = atom(kind), .format = 32}};
    memcpy(event.xclient.data.l, data, sizeof event.xclient.data.l);
    XSendEvent(display, target, False, NoEventMask, &event);
}

static void hand_over(const XSelectionRequestEvent *request, const char *path)
{
    char list[4200];
    int length = snprintf(list, sizeof list, "file://%s\r\n", path);
    XChangeProperty(display, request->requestor, request->property, request->target, 8,
                    PropModeReplace, (unsigned char *)list, length);
    XEvent reply = {.xselection = {SelectionNotify, .requestor = request->requestor,
                                   .selection = request->selection, .target = request->target,
                                   .property = request->property}};
    XSendEvent(display, request->requestor, False, NoEventMask, &reply);
}

int main(int argc, char **argv)
{
    display = argc == 3 ? XOpenDisplay(NULL) : NULL;
    if (!display)
        return EXIT_FAILURE;
    alarm(PATIENCE);
    Window target = strtoul(argv[1], NULL, 0);
    Window source = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);
    tell(target, "XdndEnter",
         (long[5]){(long)source, XDND_VERSION << 24, (long)atom("text/uri-list")});
    tell(target, "XdndPosition",
         (long[5]){(long)source, 0, 0, CurrentTime, (long)atom("XdndActionCopy")});
    tell(target, "XdndDrop", (long[5]){(long)source, 0, CurrentTime});

    XEvent event;
    do {
        XNextEvent(display, &event);
        if (event.type == SelectionRequest)
            hand_over(&event.xselectionrequest, argv[2]);
    } while (event.type != ClientMessage || event.xclient.message_type != atom("XdndFinished"));
    XCloseDisplay(display);
    return EXIT_SUCCESS;
}
