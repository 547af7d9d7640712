<?xml version="1.0" encoding="UTF-8"?>
<screensaver name="biota" _label="Biota">
  <command arg="--root"/>

  <select id="theme">
    <option id="own" _label="Colours as in the window"/>
@THEME_OPTIONS@
  </select>

  <select id="speed">
    <option id="suited" _label="A speed to suit each scene"/>
    <option id="slow" _label="Slow" arg-set="--speed 8"/>
    <option id="fast" _label="Fast" arg-set="--speed 60"/>
  </select>

  <string id="rule" _label="Another rule, such as HighLife" arg="--rule %"/>

  <_description>
Conway's Game of Life, by the true rule: soups, kaleidoscopes, methuselahs,
guns, fleets and breeders, each shown only for as long as it is lively.
  </_description>
</screensaver>
