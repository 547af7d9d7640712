#include "ui/keymap.h"

#include <string.h>

static const struct {
    const char *command;
    const char *keys[4];
} bindings[] = {
    {"play.toggle", {"Space", "Enter"}},
    {"play.step", {"N", "."}},
    {"play.stride", {"Tab"}},
    {"play.go-to", {"Ctrl+G"}},
    {"play.restart", {"R"}},
    {"speed.faster", {"+", "="}},
    {"speed.slower", {"-"}},
    {"speed.default", {"0"}},
    {"world.soup", {"S"}},
    {"world.clear", {"Delete"}},
    {"world.edge", {"W"}},
    {"edit.copy", {"Ctrl+C"}},
    {"view.zoom-in", {"]"}},
    {"view.zoom-out", {"["}},
    {"view.fit", {"F"}},
    {"view.follow", {"Shift+F"}},
    {"view.left", {"Left"}},
    {"view.right", {"Right"}},
    {"view.up", {"Up"}},
    {"view.down", {"Down"}},
    {"view.grid", {"G"}},
    {"view.fullscreen", {"F11", "Alt+Enter"}},
    {"app.help", {"H", "?", "F1"}},
    {"app.escape", {"Esc"}},
    {"app.quit", {"Ctrl+Q"}},
};

const Command *keymap_command(const char *key)
{
    for (int i = 0; i < COUNT(bindings); i++) {
        for (const char *const *bound = bindings[i].keys; *bound; bound++) {
            if (strcmp(*bound, key) == 0)
                return command_named(bindings[i].command);
        }
    }
    return NULL;
}

const char *keymap_key(const Command *command, int index)
{
    for (int i = 0; i < COUNT(bindings); i++) {
        if (strcmp(bindings[i].command, command->name) == 0 && index < COUNT(bindings[i].keys))
            return bindings[i].keys[index];
    }
    return NULL;
}
