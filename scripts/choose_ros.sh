# Sourced by the other scripts: chooses the ROS to use, and the environment that goes with it.
# ODNLG_ROS becomes a sourced distribution's name, or "kilted-wheels" or "jazzy-wheels".

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
python_version=$(tr -d '[:space:]' <"$root/.python-version")

# A sourced ROS that was built for another Python would shadow the wheels, and crash them.
leave_sourced_ros() {
    local prefix folder folders prefixes kept=
    IFS=: read -ra folders <<<"${LD_LIBRARY_PATH:-}"
    IFS=: read -ra prefixes <<<"${AMENT_PREFIX_PATH:-}"
    for folder in "${folders[@]}"; do
        for prefix in "${prefixes[@]}"; do
            [[ $folder == "$prefix"/* ]] && continue 2
        done
        kept+=${kept:+:}$folder
    done
    export LD_LIBRARY_PATH=$kept
    unset PYTHONPATH {AMENT,CMAKE,COLCON}_PREFIX_PATH ROS_{DISTRO,VERSION,PYTHON_VERSION}
    unset RMW_IMPLEMENTATION # The wheels have Fast DDS alone.
}

if [[ -z ${ODNLG_ROS:-} ]]; then
    if [[ ${ROS_DISTRO:-} ]] &&
        "${PYTHON:-/usr/bin/python$python_version}" -c 'import rclpy' 2>/dev/null; then
        export ODNLG_ROS=$ROS_DISTRO
    else
        export ODNLG_ROS=kilted-wheels
    fi
fi
if [[ $ODNLG_ROS == *-wheels && ${ROS_DISTRO:-} && ${ODNLG_ENVIRONMENT:-} != "$root $ODNLG_ROS" ]]; then
    echo "Using ${ODNLG_ROS%-wheels}'s wheels on Python $python_version, not the sourced $ROS_DISTRO." >&2
    leave_sourced_ros
fi

venv=$root/.venv
if [[ $ODNLG_ROS == jazzy-wheels ]]; then
    venv=$root/.venv-jazzy
fi
