<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-ttdice">
    <comment>tictacdice match record</comment>
    <sub-class-of type="application/json"/>
    <icon name="tictacdice"/>
    <glob pattern="*.ttdice"/>
  </mime-type>
</mime-info>
