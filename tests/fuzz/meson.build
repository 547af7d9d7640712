# Compiled by every build that has tests, so that they cannot rot; scripts/fuzz links and runs them.
fuzz_targets = {'rule': ['rule.c', []], 'load': ['reader.c', []]}
foreach reader : ['rle', 'macrocell', 'life', 'mcell', 'cells', 'binary', 'apgcode']
  fuzz_targets += {reader: ['reader.c', ['-DREADER=' + reader]]}
endforeach

foreach name, target : fuzz_targets
  build_target(
    'fuzz-' + name,
    target[0],
    target_type: get_option('fuzz') ? 'executable' : 'static_library',
    c_args: target[1],
    link_args: '-fsanitize=fuzzer',
    dependencies: simulation_dep,
  )
endforeach
