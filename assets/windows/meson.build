icon = custom_target(
  input: '../desktop/app.biota.Biota.svg',
  output: 'biota.ico',
  command: [find_program('convert'), '-background', 'none', '@INPUT@', '-resize', '256x256', '-define', 'icon:auto-resize=256,48,32,16', '@OUTPUT@'],
)
windows_resources = import('windows').compile_resources(
  'biota.rc',
  depends: icon,
  depend_files: 'biota.manifest',
  include_directories: include_directories('.'),
)
