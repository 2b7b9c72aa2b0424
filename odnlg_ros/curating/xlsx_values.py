"""A workbook's cell as the text that the curator sees in it."""

import datetime
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any

from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils.escape import unescape

from odnlg_ros.curating.grid import STRUCK
from odnlg_ros.errors import OdnlgError

_AS_TEXT = "type it again after an apostrophe, which makes it text"
# The parts of a number format: words, a currency, layout and colour, the number itself, a sign.
_PART = re.compile(
    r""""(?P<words>[^"]*)"|\\(?P<letter>.)|\[\$(?P<currency>[^]-]*)[^]]*\]|[_*].|\[[A-Za-z]+\]"""
    r"|(?P<number>General|@|[#,0]*[#0](?:\.[#0]+)?)|(?P<sign>[ $£€¥%°])"
)


def shown(cell: Any) -> str:
    """Raises OdnlgError, with what is wrong with the cell, if it should not be spoken."""
    value = cell.value
    if isinstance(value, CellRichText):
        value = "".join(str(run) for run in value if not getattr(run, "font", cell.font).strike)
    if not str(value).strip() or (value is cell.value and cell.font.strike):
        raise OdnlgError(STRUCK)
    if isinstance(value, bool):
        raise OdnlgError(f"holds {str(value).upper()}; write it in words")
    if isinstance(value, datetime.time):
        if "AM/PM" in cell.number_format.upper():
            return f"{value.hour % 12 or 12}:{value.minute:02} {'AM' if value.hour < 12 else 'PM'}"
        return f"{value.hour}:{value.minute:02}"
    if isinstance(value, datetime.date | datetime.timedelta):
        # A spreadsheet makes a date of "3-5" or "1/2" unasked, and shows it by its own locale.
        raise OdnlgError(f"holds a date, not words; {_AS_TEXT}")
    if isinstance(value, int | float):
        return _formatted(value, cell.number_format.partition(";")[0])
    return unescape(str(value))


def _formatted(value: float, number_format: str) -> str:
    parts = list(_PART.finditer(number_format))
    is_understood = "".join(part[0] for part in parts) == number_format
    if not is_understood or sum(part.lastgroup == "number" for part in parts) != 1:
        raise OdnlgError(f"holds a formatted number, not words; {_AS_TEXT}")
    value *= 100 if any(part["sign"] == "%" for part in parts) else 1
    texts = (
        _digits(abs(value), part[0]) if part["number"] else "".join(part.groups(""))
        for part in parts
    )
    return "-" * (value < 0) + "".join(texts)


def _digits(value: float, pattern: str) -> str:
    number = Decimal(f"{value:.15g}")  # All that a spreadsheet keeps.
    if pattern in ("General", "@"):
        return f"{number:f}" if number == int(number) else f"{Decimal(f'{value:.10g}'):f}"
    whole, _, places = pattern.partition(".")
    number = number.quantize(Decimal(10) ** -len(places), ROUND_HALF_UP, Context(prec=999))
    digits, _, fraction = format(number, ",f" if "," in whole else "f").partition(".")
    fraction = fraction.rstrip("0").ljust(places.count("0"), "0")
    return digits.zfill(whole.count("0")) + (f".{fraction}" if fraction else "")
