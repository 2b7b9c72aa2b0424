<?xml version="1.0"?>
<package format="3">
  <name>stack_interfaces</name>
  <version>0.1.0</version>
  <description>Types with the fields of the speech stacks' own, for the tests' mock servers.</description>
  <maintainer email="odnlg_ros@example.org">The odnlg_ros project</maintainer>
  <license>Apache-2.0</license>
  <buildtool_depend>ament_cmake</buildtool_depend>
  <buildtool_depend>rosidl_default_generators</buildtool_depend>
  <depend>action_msgs</depend>
  <depend>std_msgs</depend>
  <member_of_group>rosidl_interface_packages</member_of_group>
  <export>
    <build_type>ament_cmake</build_type>
  </export>
</package>
