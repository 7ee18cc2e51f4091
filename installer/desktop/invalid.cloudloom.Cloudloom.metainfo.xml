<?xml version="1.0" encoding="UTF-8"?>
<!-- The format demands a domain and a home page. The project has neither, so they are under the reserved .invalid. -->
<component type="desktop-application">
  <id>invalid.cloudloom.Cloudloom</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Cloudloom</name>
  <summary>A workbench for cloud scheduling</summary>
  <description>
    <p>
      Draw datacenters, virtual machines and workflows, or load a trace. Choose an algorithm, and watch the Gantt chart
      and the convergence plot while it runs.
    </p>
    <p>
      Every result is simulated exactly, checked by a validator, given with its distance from a lower bound, and stored
      so that it can be repeated. Experiments compare algorithms over many seeds, and give figures and tables for a
      paper.
    </p>
  </description>
  <url type="homepage">https://cloudloom.invalid/</url>
  <launchable type="desktop-id">cloudloom.desktop</launchable>
  <provides>
    <binary>cloudloom</binary>
    <mediatype>application/x-cloudloom-scenario</mediatype>
    <mediatype>application/x-cloudloom-experiment</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
