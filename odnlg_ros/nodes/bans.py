"""The bans on their way from the planner, which knows the model, to the realiser's last check."""

import json
from dataclasses import astuple
from pathlib import Path
from typing import Any

from std_msgs.msg import String

from odnlg_ros.curating.bans import Bans, Part
from odnlg_ros.curating.headings import BAN
from odnlg_ros.curating.watched import WatchedCorrections
from odnlg_ros.errors import OdnlgError
from odnlg_ros.language.pack import Language, load_language
from odnlg_ros.nodes.managed import LATCHED, ManagedNode

TOPIC = "odnlg/bans"


class BanPublisher:
    def __init__(self, node: ManagedNode) -> None:
        self._publisher = node.create_publisher(String, TOPIC, LATCHED)
        self._sent: Bans | None = None

    def publish(self, bans: Bans) -> None:
        """Publishes them if they have changed."""
        if bans is not self._sent:
            fields = {"language": bans.language.code, "parts": list(map(astuple, bans.parts))}
            self._publisher.publish(String(data=json.dumps(fields)))
            self._sent = bans


class BanSubscriber:
    """Until the planner has been heard from, it reads the corrections file itself."""

    def __init__(self, node: ManagedNode) -> None:
        self._node = node
        self._heard: Bans | None = None
        node.create_subscription(String, TOPIC, self._on_bans, LATCHED)

    def follow(self, model: Path, corrections: Path | None, language: Language) -> None:
        self._paths, self._own = (model, corrections), Bans((), language)
        self._file: WatchedCorrections | None = None

    def current(self) -> Bans:
        if self._heard:
            return self._heard
        try:
            if self._file is None or self._file.refresh():
                self._file = self._file or WatchedCorrections(*self._paths)
                bans = self._file.corrections.of(BAN)
                self._own = Bans.of((ban.typed for ban in bans), self._own.language)
        except OdnlgError as error:
            self._node.complain(str(error))
        return self._own

    def _on_bans(self, message: Any) -> None:
        fields = json.loads(message.data)
        parts = (Part(*part) for part in fields["parts"])
        self._heard = Bans(parts, load_language(fields["language"]))
