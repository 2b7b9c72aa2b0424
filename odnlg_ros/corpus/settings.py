"""How sentences are grouped into scenes."""

from dataclasses import dataclass

from odnlg_ros.errors import OdnlgError
from odnlg_ros.language.pack import language_codes


@dataclass(frozen=True)
class SceneSettings:
    """A scene over a maximum is split. One under a minimum is only kept out of topic training."""

    gap_ms: float = 300
    min_duration_s: float = 3
    max_duration_s: float = 120
    min_words: int = 20
    max_words: int = 250
    language: str = "en"

    def __post_init__(self) -> None:
        for name in ("gap_ms", "min_duration_s", "min_words"):
            if not getattr(self, name) >= 0:
                raise OdnlgError(f"{name} is {getattr(self, name)}; it must be 0 or more")
        for least, most in (("min_duration_s", "max_duration_s"), ("min_words", "max_words")):
            if not getattr(self, most) > getattr(self, least):
                raise OdnlgError(
                    f"{most} is {getattr(self, most)}; "
                    f"it must be above {least}, which is {getattr(self, least)}"
                )
        if self.language not in language_codes():
            raise OdnlgError(
                f"language is {self.language!r}; it must be one of {', '.join(language_codes())}"
            )
