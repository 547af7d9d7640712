#include "frontends/sdl/libraries.h"

#include <dlfcn.h>

/* All that the front end calls. The linker names any that is missing from here. */
// clang-format off
#define EACH_FUNCTION(F) \
    F(SDL_CreateRGBSurfaceWithFormat) F(SDL_CreateRenderer) F(SDL_CreateTexture) \
    F(SDL_CreateTextureFromSurface) F(SDL_CreateWindow) F(SDL_CreateWindowFrom) F(SDL_Delay) \
    F(SDL_DestroyRenderer) F(SDL_DestroyTexture) F(SDL_DestroyWindow) F(SDL_DisableScreenSaver) \
    F(SDL_EnableScreenSaver) F(SDL_FillRect) F(SDL_FlushEvent) F(SDL_FlushEvents) \
    F(SDL_FreeSurface) F(SDL_GetClipboardText) F(SDL_GetCurrentVideoDriver) \
    F(SDL_GetDesktopDisplayMode) F(SDL_GetDisplayBounds) F(SDL_GetDisplayDPI) \
    F(SDL_GetDisplayUsableBounds) F(SDL_GetError) F(SDL_GetGlobalMouseState) \
    F(SDL_GetKeyFromScancode) F(SDL_GetKeyName) F(SDL_GetModState) F(SDL_GetNumVideoDisplays) \
    F(SDL_GetScancodeName) F(SDL_GetTicks64) F(SDL_GetWindowBordersSize) \
    F(SDL_GetWindowDisplayIndex) F(SDL_GetWindowFlags) F(SDL_GetWindowFromID) \
    F(SDL_GetWindowPosition) F(SDL_GetWindowSize) F(SDL_GetWindowSizeInPixels) \
    F(SDL_GetWindowTitle) F(SDL_GetWindowWMInfo) F(SDL_HideWindow) F(SDL_Init) F(SDL_LockTexture) \
    F(SDL_PeepEvents) F(SDL_PollEvent) F(SDL_PumpEvents) F(SDL_PushEvent) F(SDL_Quit) \
    F(SDL_RWFromConstMem) F(SDL_RenderClear) F(SDL_RenderCopy) F(SDL_RenderGeometry) \
    F(SDL_RenderPresent) F(SDL_RestoreWindow) F(SDL_SetClipboardText) F(SDL_SetHint) \
    F(SDL_SetHintWithPriority) F(SDL_SetMainReady) F(SDL_SetRenderDrawBlendMode) \
    F(SDL_SetRenderDrawColor) F(SDL_SetTextureAlphaMod) F(SDL_SetTextureBlendMode) \
    F(SDL_SetTextureColorMod) F(SDL_SetTextureScaleMode) F(SDL_SetWindowFullscreen) \
    F(SDL_SetWindowIcon) F(SDL_SetWindowMinimumSize) F(SDL_SetWindowPosition) \
    F(SDL_SetWindowSize) F(SDL_SetWindowTitle) F(SDL_ShowCursor) F(SDL_ShowWindow) \
    F(SDL_UnlockTexture) F(SDL_WaitEventTimeout) F(SDL_atof) F(SDL_free) F(SDL_getenv) \
    F(SDL_setenv) F(SDL_strcmp) F(SDL_strdup) F(SDL_strstr) F(TTF_CloseFont) F(TTF_Init) \
    F(TTF_OpenFontRW) F(TTF_Quit) F(TTF_RenderUTF8_Blended) F(TTF_SetFontHinting) \
    F(TTF_SetFontSize)
// clang-format on

/* The front end is linked to a stand-in for each, which jumps to the real one with its arguments
 * untouched. C has no way to say that. */
#define STAND_IN(name)                                                                             \
    __attribute__((used, visibility("hidden"))) void *real_##name;                                 \
    __asm__(".pushsection .text; .globl " #name "; .hidden " #name "; " #name ": jmp *real_" #name \
            "(%rip); .popsection");
EACH_FUNCTION(STAND_IN)

#define ROW(name) {#name, &real_##name},
static const struct {
    const char *name;
    void **real;
} functions[] = {EACH_FUNCTION(ROW)};

bool load_sdl(Error *error)
{
    bool is_loaded = dlopen("libSDL2-2.0.so.0", RTLD_LAZY | RTLD_GLOBAL) &&
                     dlopen("libSDL2_ttf-2.0.so.0", RTLD_LAZY | RTLD_GLOBAL);
    for (int i = 0; is_loaded && i < COUNT(functions); i++) {
        *functions[i].real = dlsym(RTLD_DEFAULT, functions[i].name);
        is_loaded = *functions[i].real != NULL;
    }
    return is_loaded || FAIL(error, "the window needs SDL2 2.26 and SDL2_ttf 2.20: %s", dlerror());
}
