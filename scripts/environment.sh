# Sourced by the other scripts: sets up the environment if need be, and enters it.

source "$(dirname "${BASH_SOURCE[0]}")/choose_ros.sh"
"$root/scripts/setup" "${extras-train}" </dev/null >&2 || exit

if [[ ${ODNLG_ENVIRONMENT:-} != "$root $ODNLG_ROS" ]]; then
    export ODNLG_ENVIRONMENT="$root $ODNLG_ROS" VIRTUAL_ENV=$venv PATH=$venv/bin:$PATH
    if [[ $ODNLG_ROS == *-wheels ]]; then
        export AMENT_PREFIX_PATH=$venv CMAKE_PREFIX_PATH=$venv
    fi
    source "$venv/colcon/environment.sh"
fi

# Only a script that is meant to join a robot keeps the shell's discovery settings.
if [[ -z ${joins_robot:-} ]]; then
    export ROS_DOMAIN_ID=${ROS_DOMAIN_ID:-77}
    export ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST
    unset ROS_STATIC_PEERS ROS_DISCOVERY_SERVER
fi
