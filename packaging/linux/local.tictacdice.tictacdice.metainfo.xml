<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- AppStream wants a reversed domain. The project has none, and "local" can never be one. -->
  <id>local.tictacdice.tictacdice</id>
  <!-- AppStream requires this so that catalogues may copy the file. It covers this file alone, not the program. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>tictacdice</name>
  <summary>Two dice games, solved exactly</summary>
  <description>
    <p>
      In Tic-Tac-Toe Dice you roll two dice and cross out numbers that add up, to finish a line first.
      Tic Tactician is four in a row, where a die says whether you place or remove markers.
    </p>
    <p>
      Play three computer opponents, or a friend near or far. A review tells you how much of the result
      was luck, five new puzzles come each day, and you can check every roll.
    </p>
  </description>
  <launchable type="desktop-id">tictacdice.desktop</launchable>
  <provides>
    <binary>tictacdice</binary>
    <mediatype>application/x-ttdice</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
