<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-spell-planner-plan">
    <comment>Spell Planner plan</comment>
    <sub-class-of type="application/json"/>
    <icon name="spell-planner"/>
    <glob pattern="*.spellplan"/>
    <magic priority="60">
      <match type="string" offset="0" value="{">
        <match type="string" offset="1:16" value="&quot;application&quot;: &quot;spell-planner&quot;"/>
        <match type="string" offset="1:16" value="&quot;application&quot;:&quot;spell-planner&quot;"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-ttyrec">
    <comment>Terminal recording</comment>
    <glob pattern="*.ttyrec"/>
  </mime-type>
</mime-info>
