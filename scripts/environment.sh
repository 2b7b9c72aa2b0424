# Sourced by the other scripts: sets up .venv if need be, and enters it.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv

# A shell that is already inside must not take its own wheels for a ROS installation.
if [[ ${ODNLG_ENVIRONMENT:-} != "$root" ]]; then
    export ODNLG_ROS=${ROS_DISTRO:-wheels}
fi
"$root/scripts/setup" "${extras:-train}" </dev/null >&2 || exit

if [[ ${ODNLG_ENVIRONMENT:-} != "$root" ]]; then
    export ODNLG_ENVIRONMENT=$root VIRTUAL_ENV=$venv PATH=$venv/bin:$PATH
    if [[ $ODNLG_ROS == wheels ]]; then
        export AMENT_PREFIX_PATH=$venv CMAKE_PREFIX_PATH=$venv
    fi
    source "$venv/colcon/environment.sh"
fi

export ROS_DOMAIN_ID=${ROS_DOMAIN_ID:-77}
export ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST
unset ROS_STATIC_PEERS ROS_DISCOVERY_SERVER
if [[ $ODNLG_ROS == humble ]]; then
    export ROS_LOCALHOST_ONLY=1
fi
