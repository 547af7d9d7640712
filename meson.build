project(
  'biota',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=3', 'b_pie=true'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DBIOTA_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wno-sign-conversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

includes = include_directories('include', 'src')
threads = dependency('threads')
maths = cc.find_library('m', required: false)
zlib = dependency('zlib')
minizip = dependency('minizip', include_type: 'system')
png = dependency('libpng', include_type: 'system')
gif = dependency('cgif', required: get_option('window'), include_type: 'system')
json = dependency('libcjson', include_type: 'system')
digests = dependency('libmd', include_type: 'system')
sdl = dependency('sdl2', version: '>=2.26', required: get_option('window'), include_type: 'system')
sdl_ttf = dependency('SDL2_ttf', version: '>=2.20', required: get_option('window'), include_type: 'system')
x11 = dependency('x11', required: false, include_type: 'system')
has_window = sdl.found() and sdl_ttf.found() and gif.found()

subdir('assets/library')
if has_window
  subdir('assets')
endif
subdir('src')
if has_window
  subdir('assets/desktop')
endif
subdir('tests')
install_data('LICENSE', install_dir: get_option('datadir') / 'doc/biota')
