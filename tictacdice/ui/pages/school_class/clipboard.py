"""A table on the clipboard, in forms that a spreadsheet takes without reading a name as a formula, date or number."""

import html
import json
from collections.abc import Sequence

from PySide6.QtCore import QMimeData

Cell = str | int | None


def spreadsheet_data(rows: Sequence[Sequence[Cell]]) -> QMimeData:
    data = QMimeData()
    data.setText("".join("\t".join(map(_plain, row)) + "\n" for row in rows))
    body = "".join(f"<tr>{''.join(map(_marked_up, row))}</tr>" for row in rows)
    data.setHtml(f'<html><head><meta charset="utf-8"></head><body><table>{body}</table></body></html>')
    return data


def _plain(cell: Cell) -> str:
    """Plain text has no types, so whatever could be taken for something else gets the spreadsheets' apostrophe."""
    if not isinstance(cell, str):
        return "" if cell is None else str(cell)
    text = " ".join(cell.split())
    is_safe = text[:1].isalpha() and not any(map(str.isdigit, text)) and text.lower() not in ("true", "false")
    return text if is_safe else f"'{text}"


def _marked_up(cell: Cell) -> str:
    if not isinstance(cell, str):
        return f"<td>{_plain(cell)}</td>"
    # The formats that mean "text" to Excel, LibreOffice and Google Sheets.
    as_value = html.escape(json.dumps({"1": 2, "2": cell}))
    as_text = f"""style='mso-number-format:"\\@"' sdnum="1033;0;@" data-sheets-value="{as_value}\""""
    return f"<td {as_text}>{html.escape(cell)}</td>"
