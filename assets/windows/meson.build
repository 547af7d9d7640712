picture = custom_target(
  input: '../desktop/app.biota.Biota.svg',
  output: 'biota.png',
  command: [find_program('rsvg-convert'), '--width=256', '--height=256', '--output=@OUTPUT@', '@INPUT@'],
)
icon = custom_target(
  input: picture,
  output: 'biota.ico',
  command: [find_program('convert'), '@INPUT@', '-define', 'icon:auto-resize=256,48,32,16', '@OUTPUT@'],
)
windows_resources = import('windows').compile_resources(
  'biota.rc',
  depends: icon,
  depend_files: 'biota.manifest',
  include_directories: include_directories('.'),
)
