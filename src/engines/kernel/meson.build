# One template, compiled for each instruction set that the target might have.
kernel_flags = {'portable': []}
if host_machine.cpu_family() == 'x86_64'
  kernel_flags += {'avx2': ['-mavx2', '-mpopcnt'], 'avx512': ['-mavx512vl', '-mpopcnt']}
elif host_machine.cpu_family() == 'aarch64'
  kernel_flags += {'neon': []}
endif

kernel_template = files('leaves.c', 'patches.c', 'squares.c', 'strips.c', 'sums_8.c', 'sums_16.c', 'sums_32.c')
kernels = []
foreach name, flags : kernel_flags
  kernels += static_library(
    'kernel-' + name,
    kernel_template,
    # No vector is passed between files, so how a processor would pass one does not matter.
    c_args: flags + ['-DKERNEL_' + name.to_upper(), '-DKERNEL=' + name, '-Wno-psabi'],
    include_directories: includes,
    gnu_symbol_visibility: 'hidden',
  )
endforeach
