<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cloudloom-scenario">
    <comment>Cloudloom scenario</comment>
    <sub-class-of type="application/json"/>
    <icon name="cloudloom"/>
    <glob pattern="*.cloudloom"/>
  </mime-type>
  <mime-type type="application/x-cloudloom-experiment">
    <comment>Cloudloom experiment</comment>
    <sub-class-of type="application/json"/>
    <icon name="cloudloom"/>
    <glob pattern="*.experiment"/>
  </mime-type>
</mime-info>
