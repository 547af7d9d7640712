<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-life-rle">
    <comment>Life pattern (RLE)</comment>
    <sub-class-of type="text/plain"/>
    <magic><match type="string" offset="0" value="#CXRLE"/></magic>
    <glob pattern="*.rle"/>
  </mime-type>
  <mime-type type="text/x-life-cells">
    <comment>Life pattern (plaintext)</comment>
    <sub-class-of type="text/plain"/>
    <magic><match type="string" offset="0" value="!Name:"/></magic>
    <glob pattern="*.cells"/>
  </mime-type>
  <mime-type type="text/x-life">
    <comment>Life pattern (Life 1.05 or 1.06)</comment>
    <sub-class-of type="text/plain"/>
    <magic><match type="string" offset="0" value="#Life 1.0"/></magic>
    <glob pattern="*.lif"/>
    <glob pattern="*.life"/>
  </mime-type>
  <mime-type type="text/x-life-macrocell">
    <comment>Life pattern (macrocell)</comment>
    <sub-class-of type="text/plain"/>
    <magic><match type="string" offset="0" value="[M2]"/></magic>
    <glob pattern="*.mc"/>
  </mime-type>
  <mime-type type="text/x-mcell">
    <comment>Life pattern (MCell)</comment>
    <sub-class-of type="text/plain"/>
    <magic><match type="string" offset="0" value="#MCell"/></magic>
    <glob pattern="*.mcl"/>
  </mime-type>
</mime-info>
