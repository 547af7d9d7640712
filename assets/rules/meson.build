fs = import('fs')
rules = ['WireWorld', 'Langtons-Ant', 'Langtons-Loops']

# Reading a file makes meson watch it, and its checksum makes the assembler run again.
checksums = []
foreach name : rules
  fs.read(name + '.rule')
  checksums += fs.hash(name + '.rule', 'md5')
endforeach

embedded_rules = configure_file(
  input: 'embedded.S.in',
  output: 'embedded_rules.S',
  configuration: {'CHECKSUMS': ' '.join(checksums), 'FOLDER': meson.current_source_dir(), 'RULES': ', '.join(rules)},
)
