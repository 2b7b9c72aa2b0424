cmake_minimum_required(VERSION 3.20)
project(odnlg_ros)

find_package(ament_cmake REQUIRED)
find_package(ament_cmake_python REQUIRED)
find_package(builtin_interfaces REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB interfaces CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}"
  msg/*.msg srv/*.srv action/*.action)
rosidl_generate_interfaces(${PROJECT_NAME} ${interfaces} DEPENDENCIES builtin_interfaces)
ament_export_dependencies(rosidl_default_runtime)

if(Python3_VERSION VERSION_LESS 3.14)
  message(WARNING "The narrator needs Python 3.14, so with ${Python3_VERSION} only its messages "
    "are built. On Jazzy, start it with scripts/jazzy.")
  ament_package()
  return()
endif()

# The message generator has already made a Python package of this name, and in the ROS wheels
# ament_python_install_package cannot be called twice for one name. So the code is copied in.
ament_get_python_install_dir(python_dir)
file(GLOB modules CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" odnlg_ros/*)
list(FILTER modules EXCLUDE REGEX "/__(init__.py|pycache__)$")
foreach(module ${modules})
  if(IS_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/${module}")
    install(DIRECTORY ${module} DESTINATION ${python_dir}/${PROJECT_NAME} PATTERN "*.pyc" EXCLUDE)
  else()
    install(FILES ${module} DESTINATION ${python_dir}/${PROJECT_NAME})
  endif()
endforeach()
install(DIRECTORY models/demo DESTINATION ${python_dir}/${PROJECT_NAME})
install(DIRECTORY config launch DESTINATION share/${PROJECT_NAME} PATTERN "*.pyc" EXCLUDE)

# The programs name this build's Python, so they find its pip libraries from any shell.
function(install_program name module arguments)
  configure_file(cmake/program.py.in programs/${name} @ONLY
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
  install(PROGRAMS ${CMAKE_CURRENT_BINARY_DIR}/programs/${name} DESTINATION lib/${PROJECT_NAME})
endfunction()
foreach(node sentence_planner surface_realiser speech_bridge)
  install_program(${node} odnlg_ros.nodes.main "'${node}'")
endforeach()
install_program(odnlg odnlg_ros.cli.main "")

if(BUILD_TESTING)
  find_package(ament_cmake_pytest REQUIRED)
  # Run from the build folder, where the source cannot shadow the generated messages.
  ament_add_pytest_test(nodes test/ros TIMEOUT 900 WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  ament_add_pytest_test(turns test/turns TIMEOUT 300 WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endif()

ament_package()
