<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.biota.Biota</id>
  <name>Biota</name>
  <summary>Draw, run and watch the Game of Life</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Biota is Conway's Game of Life for the desktop. Draw cells with the mouse, rewind any run,
      browse a library of classic patterns, or leave it playing as a screensaver.
    </p>
    <p>It opens the pattern files of LifeWiki and Golly, and can leap trillions of generations.</p>
  </description>
  <launchable type="desktop-id">app.biota.Biota.desktop</launchable>
  <provides>
    <binary>biota</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
