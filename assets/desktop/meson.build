share = get_option('datadir')
install_data('app.biota.Biota.desktop', install_dir: share / 'applications')
install_data('app.biota.Biota.svg', install_dir: share / 'icons/hicolor/scalable/apps')
install_data('app.biota.Biota.metainfo.xml', install_dir: share / 'metainfo')
install_data('mime.xml', rename: 'app.biota.Biota.xml', install_dir: share / 'mime/packages')

theme_options = []
foreach theme : themes
  theme_options += '    <option id="@0@" _label="@0@" arg-set="--theme @0@"/>'.format(theme)
endforeach
configure_file(
  input: 'xscreensaver.xml',
  output: 'biota.xml',
  configuration: {'THEME_OPTIONS': '\n'.join(theme_options)},
  install_dir: share / 'xscreensaver/config',
)

# The program writes these from its table of flags. The builder's own themes stay out of them.
manuals = {
  'man': ['biota.6', get_option('mandir') / 'man6'],
  'bash': ['biota', share / 'bash-completion/completions'],
  'zsh': ['_biota', share / 'zsh' / (get_option('prefix') == '/usr' and fs.is_file('/etc/debian_version') ? 'vendor-completions' : 'site-functions')],
}
if meson.can_run_host_binaries()
  foreach name, place : manuals
    custom_target(
      output: place[0],
      command: [biota, '--describe', name],
      env: {'XDG_DATA_HOME': '/nonexistent'},
      capture: true,
      install: true,
      install_dir: place[1],
    )
  endforeach
endif
