executable('rates', 'benchmark/rates.c', dependencies: interface_dep)
executable('kernels-agree', 'kernels_agree.c', dependencies: engines_dep)

check = dependency('check', required: get_option('tests'), include_type: 'system')
if not check.found()
  subdir_done()
endif

subdir('fuzz')

emulated_kernel = static_library(
  'kernel-emulated',
  kernel_template,
  c_args: ['-DKERNEL_AVX512', '-DKERNEL=emulated', '-Wno-psabi'],
  include_directories: [includes, include_directories('support/emulated')],
)
support = static_library(
  'support',
  files('support/desk.c', 'support/pictures.c', 'support/reference.c', 'support/shell.c', 'support/suite.c'),
  link_with: emulated_kernel,
  dependencies: [interface_dep, check],
)

# Each test, with the suites that it is in. CI runs "threads" under ThreadSanitizer.
tests = {
  'api': [],
  'base': ['threads'],
  'dense': ['threads'],
  'editing': [],
  'endless': ['threads'],
  'files': ['threads'],
  'formats': [],
  'history': [],
  'layers': [],
  'library': ['threads'],
  'memory': [],
  'play': [],
  'rle': [],
  'rules': [],
  'screen': [],
  'session': ['threads'],
  'show': [],
  'universe': [],
}
test_environment = {'SOURCES': meson.project_source_root() / 'src', 'CASES': meson.current_source_dir() / 'cases'}
programs = []
if has_window
  programs += biota
  test_environment += {'BIOTA': biota.full_path()}
  tests += {'cli': [], 'terminal': []}

  if find_program('bgolly', required: get_option('tests')).found()
    test('golly', find_program('python3'), args: files('against_golly.py'), env: test_environment, depends: biota, timeout: 600)
  endif

  can_drive_window = true
  foreach tool : ['Xvfb', 'openbox', 'xdotool', 'xclip', 'import']
    can_drive_window = can_drive_window and find_program(tool, required: get_option('tests')).found()
  endforeach
  if can_drive_window
    tests += {'window': []}
  else
    warning('The window is not tested: that needs Xvfb, openbox, xdotool, xclip and ImageMagick')
  endif
endif

failing_allocators = '-Wl,--wrap=calloc,--wrap=realloc,--wrap=malloc,--wrap=aligned_alloc,--wrap=strdup,--wrap=mmap,--wrap=mmap64'
foreach name, suites : tests
  program = executable(
    'test_' + name,
    'test_@0@.c'.format(name),
    link_with: name == 'api' ? [libbiota, support] : support,
    link_args: name == 'memory' ? failing_allocators : [],
    dependencies: [interface_dep, check],
  )
  test(name, program, suite: suites, env: test_environment, depends: programs, timeout: 600)
endforeach
