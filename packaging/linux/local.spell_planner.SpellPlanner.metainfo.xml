<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The id must read like a domain backwards, and the project has none. -->
  <id>local.spell_planner.SpellPlanner</id>
  <!-- AppStream requires this. It covers this file alone, not the program. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Spell Planner</name>
  <summary>Plan spells and armour for SLASH'EM, NetHack and their variants</summary>
  <description>
    <p>
      Enter a character, or import it from the game's own text, and see each spell's failure rate and cost
      with the working behind it. Every figure follows as you change armour, skills and level.
    </p>
    <ul>
      <li>Follow a game as you play it, or read its ttyrec afterwards</li>
      <li>Plan skills and gear from the first level to the last</li>
      <li>Compare outfits side by side, and find the best one among the pieces that you own</li>
      <li>See every outcome of a cast, with its chance</li>
      <li>Know which spell you will forget first, and whether a book is safe to read</li>
    </ul>
  </description>
  <launchable type="desktop-id">spell-planner.desktop</launchable>
  <provides>
    <binary>spell-planner</binary>
    <mediatype>application/x-spell-planner-plan</mediatype>
    <mediatype>application/x-ttyrec</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
