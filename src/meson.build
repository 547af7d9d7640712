subdir('life/kernel')

# The engines need only the C library, so a cross build can test them without zlib.
engines = static_library(
  'engines',
  files(
    'base/error.c',
    'base/machine.c',
    'base/memo.c',
    'base/number.c',
    'base/pool.c',
    'base/text.c',
    'life/dense/board.c',
    'life/dense/dense.c',
    'life/dense/scan.c',
    'life/dense/sweep.c',
    'life/engine.c',
    'life/geometry.c',
    'life/grid.c',
    'life/hash/exchange.c',
    'life/hash/forest.c',
    'life/hash/hash.c',
    'life/hash/leap.c',
    'life/hash/looks.c',
    'life/hash/table.c',
    'life/hensel.c',
    'life/kernel/circuit.c',
    'life/kernel/kernel.c',
    'life/pattern.c',
    'life/pattern_walks.c',
    'life/raster.c',
    'life/referee.c',
    'life/rule.c',
    'life/soup.c',
    'life/sparse/sparse.c',
    'life/sparse/stride.c',
    'life/sparse/tiles.c',
    'life/sparse/tube.c',
    'life/tally.c',
    'life/universe.c',
    'life/world.c',
  ),
  link_whole: kernels,
  include_directories: includes,
  dependencies: [threads, maths],
  gnu_symbol_visibility: 'hidden',
)
engines_dep = declare_dependency(link_with: engines, include_directories: includes, dependencies: [threads, maths])

# The simulation. The program and the tests use its inner interfaces; other programs get libbiota.
simulation = static_library(
  'simulation',
  files(
    'formats/apgcode.c',
    'formats/binary.c',
    'formats/cells.c',
    'formats/comments.c',
    'formats/draft.c',
    'formats/input.c',
    'formats/life.c',
    'formats/load.c',
    'formats/macrocell_read.c',
    'formats/macrocell_write.c',
    'formats/mcell.c',
    'formats/output.c',
    'formats/rle_read.c',
    'formats/rle_write.c',
    'formats/runs.c',
    'formats/save.c',
    'formats/source.c',
    'formats/visit_runs.c',
  ),
  dependencies: [engines_dep, zlib],
  gnu_symbol_visibility: 'hidden',
)
simulation_dep = declare_dependency(link_with: simulation, dependencies: [engines_dep, zlib])

libbiota = library(
  'biota',
  'api/biota.c',
  dependencies: simulation_dep,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)
install_headers('../include/biota/biota.h', subdir: 'biota')

# Everything between the simulation and SDL.
interface = static_library(
  'interface',
  files(
    'session/edges.c',
    'session/game.c',
    'session/pacer.c',
    'session/session.c',
    'session/speed.c',
    'ui/canvas.c',
    'ui/commands.c',
    'ui/help.c',
    'ui/hints.c',
    'ui/icons.c',
    'ui/keymap.c',
    'ui/pointer.c',
    'ui/progress.c',
    'ui/prompt.c',
    'ui/scene.c',
    'ui/status.c',
    'ui/toast.c',
    'ui/toolbar.c',
    'ui/ui.c',
    'ui/viewport.c',
    'ui/widgets.c',
    'view/camera.c',
    'view/shading.c',
    'view/theme.c',
  ),
  dependencies: simulation_dep,
)
interface_dep = declare_dependency(link_with: interface, dependencies: simulation_dep)

if has_window
  biota = executable(
    'biota',
    files(
      'cli/main.c',
      'cli/options.c',
      'cli/play.c',
      'cli/run.c',
      'cli/start.c',
      'cli/values.c',
      'window/events.c',
      'window/painter.c',
      'window/stencils.c',
      'window/window.c',
    ),
    embedded_assets,
    dependencies: [interface_dep, sdl, sdl_ttf],
    install: true,
  )
endif
