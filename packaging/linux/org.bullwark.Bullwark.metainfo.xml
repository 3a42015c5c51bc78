<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.bullwark.Bullwark</id>
  <name>Bullwark</name>
  <summary>Push eggs and hatchlings to safety</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Bullwark developers</developer_name>
  <description>
    <p>
      A blue bull pushes eggs and hatchlings to safety through a mushroom forest, while toads and walking
      stumps try to eat them. Play with a mouse, a keyboard or a gamepad.
    </p>
  </description>
  <launchable type="desktop-id">org.bullwark.Bullwark.desktop</launchable>
  <provides>
    <binary>bullwark</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
