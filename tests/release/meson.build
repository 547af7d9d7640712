released_program = executable('program', 'program.c', include_directories: 'include', link_with: libbiota)
if has['convert']
  test(
    'release',
    find_program('python3'),
    args: files('test_release.py'),
    env: variables + {'RELEASED_PROGRAM': released_program.full_path()},
    depends: [biota, released_program],
    timeout: 120,
  )
endif
