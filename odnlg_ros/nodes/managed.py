"""What the three nodes share: lifecycle, parameters and diagnostics."""

import logging
import statistics
import time
import traceback
from collections import deque
from collections.abc import Callable
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rcl_interfaces.msg import ParameterDescriptor, SetParametersResult
from rclpy.clock import Clock, ClockType
from rclpy.executors import SingleThreadedExecutor
from rclpy.lifecycle import LifecycleNode, TransitionCallbackReturn
from rclpy.qos import DurabilityPolicy, QoSProfile

from odnlg_ros.errors import OdnlgError
from odnlg_ros.nodes.parameters import PARAMETERS, Values, checked, default_of

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
WARNING_SHOWN_S = 30.0


class _Forward(logging.Handler):
    def __init__(self, complain: Callable[[str], None]) -> None:
        super().__init__(logging.WARNING)
        self._complain = complain

    def emit(self, record: logging.LogRecord) -> None:
        self._complain(record.getMessage())


class ManagedNode(LifecycleNode):
    """Everything runs on one thread, so a callback never meets half-changed state."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.active = False
        self.latencies_s: deque[float] = deque(maxlen=100)
        self.values: Values = {}
        self._configured = False
        self._failure = ""
        self._warning, self._warned_at = "", 0.0
        # Timeouts must run on while simulated time is paused.
        self._steady_clock = Clock(clock_type=ClockType.STEADY_TIME)
        for parameter, declaration in PARAMETERS.items():
            if name in declaration.nodes:
                descriptor = ParameterDescriptor(
                    description=declaration.description,
                    read_only=declaration.read_only,
                    dynamic_typing=True,
                )
                declared = self.declare_parameter(parameter, default_of(parameter), descriptor)
                self.values[parameter] = checked(parameter, declared.value)
        logging.getLogger("odnlg_ros").addHandler(_Forward(self.complain))
        self.add_on_set_parameters_callback(self._set_parameters)
        self._diagnostics = self.create_publisher(DiagnosticArray, "/diagnostics", 10)
        self.every(1.0, self._publish_diagnostics)

    def load(self, values: Values, changed: set[str]) -> None:
        """Takes up the values, or raises OdnlgError and leaves everything as it was."""
        raise NotImplementedError

    def unload(self) -> None:
        """Frees what `load` holds."""

    def resume(self) -> None:
        """Called on becoming active."""

    def pause(self) -> None:
        """Called on ceasing to be active."""

    def standing_fault(self) -> str:
        """Shown in the diagnostics for as long as it lasts, where a complaint fades."""
        return ""

    def figures(self) -> dict[str, Any]:
        raise NotImplementedError

    def every(self, period_s: float, callback: Callable[[], None]) -> Any:
        return self.create_timer(period_s, callback, clock=self._steady_clock)

    def now(self) -> Any:
        return self.get_clock().now().to_msg()

    def complain(self, message: str) -> None:
        """Logs a fault, which must not quote a visitor, and shows it in the diagnostics."""
        if message != self._current_warning():
            self.get_logger().warning(message)
            self._warning, self._warned_at = message, time.monotonic()

    def run(self, until: Callable[[], bool]) -> None:
        executor = SingleThreadedExecutor()
        executor.add_node(self)
        if self.values["autostart"]:
            self._start()
        while not until():
            try:
                executor.spin_once()
            except Exception as error:
                if until():  # Ctrl-C inside rclpy's C++ comes out as a RuntimeError.
                    return
                # The exception's own text is left out, as it might quote a visitor.
                place = traceback.extract_tb(error.__traceback__)[-1]
                self.complain(f"unexpected {type(error).__name__}: {place.filename}:{place.lineno}")

    def close(self) -> None:
        self.on_deactivate(None)
        self.destroy_node()

    def on_configure(self, state: Any) -> Any:
        self._failure = "" if self._configured else self._try_load(self.values, set(self.values))
        self._configured = not self._failure
        if self._failure:
            self.get_logger().error(self._failure)
            return TransitionCallbackReturn.FAILURE
        return TransitionCallbackReturn.SUCCESS

    def on_activate(self, state: Any) -> Any:
        self.active = True
        self.resume()
        self.get_logger().info("active")
        self._publish_diagnostics()
        return TransitionCallbackReturn.SUCCESS

    def on_deactivate(self, state: Any) -> Any:
        if self.active:
            self.active = False
            self.pause()
        return TransitionCallbackReturn.SUCCESS

    def on_cleanup(self, state: Any) -> Any:
        self.on_deactivate(state)
        self._configured = False
        self.unload()
        return TransitionCallbackReturn.SUCCESS

    def on_shutdown(self, state: Any) -> Any:
        self._failure = ""
        return self.on_cleanup(state)

    def _start(self) -> None:
        if self.trigger_configure() == TransitionCallbackReturn.SUCCESS:
            self.trigger_activate()

    def _try_load(self, values: Values, changed: set[str]) -> str:
        try:
            self.load(values, changed)
        except ModuleNotFoundError as error:
            return f'this needs {error.name}: run pip install ".[train]" in the odnlg_ros folder'
        except (OdnlgError, OSError) as error:
            return str(error)
        except Exception as error:
            # rclpy would swallow it in a transition, and leave a parameter request unanswered.
            return f"unexpected {error!r}"
        return ""

    def _set_parameters(self, parameters: list[Any]) -> Any:
        try:
            changes = {
                p.name: checked(p.name, p.value) for p in parameters if p.name in self.values
            }
        except OdnlgError as error:
            return SetParametersResult(successful=False, reason=str(error))
        values = self.values | changes
        if self._configured and changes and (failure := self._try_load(values, set(changes))):
            self.complain(f"{failure}; nothing was changed")
            return SetParametersResult(successful=False, reason=failure)
        self.values = values
        if self._failure and values["autostart"]:
            self._start()
        return SetParametersResult(successful=True)

    def _current_warning(self) -> str:
        return self._warning if time.monotonic() - self._warned_at < WARNING_SHOWN_S else ""

    def _warnings(self) -> str:
        return "; ".join(
            filter(None, dict.fromkeys((self.standing_fault(), self._current_warning())))
        )

    def _publish_diagnostics(self) -> None:
        if self._failure:
            level, message = DiagnosticStatus.ERROR, self._failure
        elif not self.active:
            level, message = DiagnosticStatus.WARN, "not active"
        elif warning := self._warnings():
            level, message = DiagnosticStatus.WARN, warning
        else:
            level, message = DiagnosticStatus.OK, "active"
        figures = {"active": self.active, **self.figures()}
        if self.latencies_s:
            figures["latency_median_ms"] = round(1000 * statistics.median(self.latencies_s), 1)
            figures["latency_max_ms"] = round(1000 * max(self.latencies_s), 1)
        status = DiagnosticStatus(
            level=level,
            name=self.get_fully_qualified_name(),
            message=message,
            hardware_id="none",
            values=[KeyValue(key=key, value=str(value)) for key, value in figures.items()],
        )
        array = DiagnosticArray(status=[status])
        array.header.stamp = self.now()
        self._diagnostics.publish(array)
