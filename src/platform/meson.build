# Each system has its own half of these.
half = is_windows ? 'windows' : 'posix'
system_files = []
foreach name : ['atomic_file', 'clock', 'encoding', 'files', 'folders', 'machine', 'memory', 'places', 'process', 'thread']
  system_files += files(half / name + '.c')
endforeach
system_files += is_windows ? files('windows/strings.c', 'windows/system.c') : files('posix/child.c')
system_files_for_interface = files(half / 'chooser.c')
system_files_for_program = files(half / 'endings.c', half / 'interrupt.c')
if not is_windows
  system_files_for_program += files('posix/tty.c')
endif
