fs = import('fs')

# Fonts in order of preference, each with its licence, as Debian, Fedora and Arch install them.
known_fonts = [
  ['/usr/share/fonts/opentype/inter/Inter-Medium.otf', '/usr/share/doc/fonts-inter/copyright'],
  ['/usr/share/fonts/rsms-inter-fonts/Inter-Medium.ttf', '/usr/share/licenses/rsms-inter-fonts/LICENSE.txt'],
  ['/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf', '/usr/share/doc/fonts-dejavu-core/copyright'],
  ['/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf', '/usr/share/licenses/dejavu-sans-fonts/LICENSE'],
  ['/usr/share/fonts/TTF/DejaVuSans.ttf', '/usr/share/licenses/ttf-dejavu/LICENSE'],
]

font = get_option('font')
foreach known : known_fonts
  if font == '' and fs.is_file(known[0])
    font = known[0]
    if fs.is_file(known[1])
      install_data(known[1], rename: 'FONT-LICENSE', install_dir: get_option('datadir') / 'doc/biota')
    endif
  endif
endforeach
if font == '' or not fs.is_absolute(font) or not fs.is_file(font)
  error('No font to embed: install Inter or DejaVu Sans, or give -Dfont=/full/path/to/a/font')
endif

embedded_assets = configure_file(input: 'font.S.in', output: 'font.S', configuration: {'FONT': font})
