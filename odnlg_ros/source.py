"""Where a sentence came from."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Source:
    """A place in a file: times for subtitles; a line, page or heading for documents."""

    file: str
    start_s: float | None = None
    end_s: float | None = None
    line: int | None = None
    page: int | None = None
    heading: str | None = None

    def under(self, heading: str) -> Source:
        return Source(self.file, self.start_s, self.end_s, self.line, self.page, heading)

    def to_json(self) -> dict[str, str | float]:
        fields = {name: getattr(self, name) for name in self.__slots__}
        return {name: value for name, value in fields.items() if value is not None}
