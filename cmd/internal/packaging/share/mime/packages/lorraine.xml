<?xml version="1.0" encoding="UTF-8"?>
<!-- The shared database knows ADF, LhA and ILBM, and lacks these. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-compressed-amiga-disk-format">
    <comment>Amiga disk image (gzip-compressed)</comment>
    <sub-class-of type="application/gzip"/>
    <glob pattern="*.adz"/>
    <glob pattern="*.adf.gz"/>
  </mime-type>
  <mime-type type="audio/x-8svx">
    <comment>8SVX sample</comment>
    <sub-class-of type="application/x-iff"/>
    <glob pattern="*.8svx"/>
    <magic priority="60">
      <match type="string" offset="0" value="FORM">
        <match type="string" offset="8" value="8SVX"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="text/x-amigaguide">
    <comment>AmigaGuide document</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.guide"/>
  </mime-type>
</mime-info>
