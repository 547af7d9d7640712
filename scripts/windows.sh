# shellcheck shell=sh
# Builds for Windows with mingw-w64, and the libraries from Debian's source packages. Read
# common.sh first.

libraries=${root:?}/build-windows-libraries
target=x86_64-w64-mingw32

# APT's lists of sources are kept here, so that the system's stay as they are.
apt_with_sources() {
    program=$1
    shift
    "$program" -o Dir::Etc::sourcelist=/dev/null -o Dir::Etc::sourceparts="$libraries/apt" \
        -o Dir::State::lists="$libraries/lists" -o Dir::Cache="$libraries" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

list_sources() {
    mkdir -p "$libraries/apt" "$libraries/lists/partial"
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' |
        awk '!seen[$0]++' >"$libraries/apt/debian.list"
    quietly apt_with_sources apt-get update
}

# Goes into the newest version that the mirror has whole, and keeps its licence.
unpack() {
    mkdir -p "$libraries/source/$1" "$libraries/licences"
    cd "$libraries/source/$1" || exit
    for version in $(apt_with_sources apt-cache showsrc "$1" | sed -n 's/^Version: //p' | sort -ruV); do
        apt_with_sources apt-get source "$1=$version" >log 2>&1 && break
    done
    cd ./*/ 2>/dev/null || {
        cat log >&2
        exit 1
    }
    cp debian/copyright "$libraries/licences/$1.txt"
}

# small_library NAME "HEADERS" "OTHERS THAT IT NEEDS" FLAGS AND SOURCES...
small_library() {
    name=$1
    # shellcheck disable=SC2086
    cp $2 "$libraries/include"
    printf 'Name: %s\nDescription: %s\nVersion: %s\nRequires: %s\nCflags: -I%s/include\nLibs: -L%s/lib -l%s\n' \
        "$name" "$name" "$(echo "$version" | sed 's/^.*://; s/[-+].*//')" "$3" "$libraries" \
        "$libraries" "${name#lib}" >"$libraries/lib/pkgconfig/$name.pc"
    shift 3
    quietly "$target-gcc" -O2 -I"$libraries/include" -c "$@"
    "$target-ar" rcs "$libraries/lib/lib${name#lib}.a" ./*.o
}

with_cmake() {
    quietly cmake -G Ninja -B built -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER="$target-gcc" \
        -DCMAKE_CXX_COMPILER="$target-g++" -DCMAKE_RC_COMPILER="$target-windres" \
        -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF \
        -DCMAKE_INSTALL_PREFIX="$libraries" -DCMAKE_FIND_ROOT_PATH="$libraries" "$@"
    quietly cmake --build built --target install
}

make_zlib() {
    small_library zlib "zlib.h zconf.h" "" adler32.c crc32.c deflate.c inf*.c trees.c zutil.c
    cd contrib/minizip || exit
    small_library minizip "unzip.h ioapi.h" zlib unzip.c ioapi.c
}

make_libpng1_6() {
    cp scripts/pnglibconf.h.prebuilt pnglibconf.h
    rm pngtest.c
    small_library libpng "png.h pngconf.h pnglibconf.h" zlib png*.c
}

make_cjson() {
    small_library libcjson cJSON.h "" -DCJSON_HIDE_SYMBOLS cJSON.c
    sed -i 's/^Cflags:/& -DCJSON_HIDE_SYMBOLS/' "$libraries/lib/pkgconfig/libcjson.pc"
}

make_libmd() {
    printf '#include <stdint.h>\n#include <sys/param.h>\n#define HAVE_CONFIG_H 1\n' >config.h
    small_library libmd include/sha2.h "" -I. src/sha2.c
}

make_check() {
    with_cmake -DBUILD_TESTING=OFF -DENABLE_MEMORY_LEAKING_TESTS=OFF
    sed -i 's/check_pic/check/' "$libraries/lib/pkgconfig/check.pc"
}

make_giflib() {
    small_library libgif gif_lib.h "" egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c
}

make_libsdl2() {
    with_cmake -DSDL_SHARED=OFF -DSDL_TEST=OFF -DSDL_AUDIO=OFF -DSDL_HAPTIC=OFF -DSDL_HIDAPI=OFF \
        -DSDL_JOYSTICK=OFF -DSDL_SENSOR=OFF -DSDL_VULKAN=OFF -DSDL_OPENGLES=OFF
    # Biota has its own main().
    sed -i 's/-Dmain=SDL_main//; s/-lSDL2main//; s/-mwindows//' "$libraries/lib/pkgconfig/sdl2.pc"
}

make_freetype() {
    with_cmake -DZLIB_LIBRARY="$libraries/lib/libzlib.a" -DFT_REQUIRE_ZLIB=ON -DFT_DISABLE_BZIP2=ON \
        -DFT_DISABLE_PNG=ON -DFT_DISABLE_HARFBUZZ=ON -DFT_DISABLE_BROTLI=ON
}

make_libsdl2_ttf() {
    small_library SDL2_ttf SDL_ttf.h "sdl2 freetype2" -I"$libraries/include/SDL2" \
        -I"$libraries/include/freetype2" SDL_ttf.c
}

# Builds those of these source packages that are not built yet.
windows_libraries() {
    install_packages g++-mingw-w64-x86-64-win32 cmake dpkg-dev
    mkdir -p "$libraries/include" "$libraries/lib/pkgconfig" "$libraries/made"
    [ -d "$libraries/lists" ] || list_sources
    for package in "$@"; do
        [ ! -f "$libraries/made/$package" ] || continue
        echo "Building $package for Windows" >&2
        rm -rf "$libraries/source/$package"
        (
            unpack "$package"
            "make_$(echo "$package" | tr .- __)"
        )
        touch "$libraries/made/$package"
    done
    printf "[constants]\nlibraries = '%s'\n" "$libraries" >"$libraries/place.ini"
}

# As build, in common.sh.
build_for_windows() {
    build "$@" --cross-file "$libraries/place.ini" --cross-file "$root/assets/windows/cross.ini"
}

# With a Windows of its own, which stays up for a minute after its last program.
start_wine() {
    install_packages wine wine64
    export WINEPREFIX="$libraries/wine" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree=;mshtml=" LC_ALL=C.UTF-8
    mkdir -p "$WINEPREFIX"
    wineserver -p60 </dev/null >/dev/null 2>&1 || true
    wineboot </dev/null >/dev/null 2>&1
}
