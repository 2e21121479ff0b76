"""The sheets of an .ods file (OpenDocument)."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from service.common.sheets import Area, NoValue, Sheet
from service.common.workbook_reading.limits import Allowance
from service.common.xml_elements import attributes, elements

_TAGS = ("style", "table", "table-column", "table-row", "table-cell", "covered-table-cell")
_SPACES = {"s": " ", "tab": "\t", "line-break": "\n"}
_MOST_SPACES = 100  # that one element stands for


def ods_sheets(archive: ZipFile, allowance: Allowance) -> Iterator[Sheet]:
    hidden_styles: set[str] = set()
    table = _Table(allowance)
    with archive.open("content.xml") as content:
        for element in elements(content, _TAGS):
            given = attributes(element)
            if element.tag.endswith("cell"):
                table.add_cell(element, given)
            elif element.tag == "table-row":
                table.end_row(given)
            elif element.tag == "table-column":
                table.add_column(given)
            elif element.tag == "table":
                allowance.count_sheet()
                table.sheet.name = given.get("name", "")
                table.sheet.hidden = given.get("style-name") in hidden_styles or given.get("display") == "false"
                yield table.sheet
                table = _Table(allowance)
            elif any(attributes(each).get("display") == "false" for each in element.iter("table-properties")):
                hidden_styles.add(given["name"])


class _Table:
    """Cells, rows and columns do not say where they are. Each follows the last, and may be repeated."""

    def __init__(self, allowance: Allowance) -> None:
        self.allowance = allowance
        self.sheet = Sheet("")
        self.columns, self.row, self.at = 0, 1, 0
        self.values: dict[int, str | NoValue] = {}

    def add_column(self, given: dict[str, str]) -> None:
        columns = _span(self.columns, given, "number-columns-repeated")
        if given.get("visibility", "visible") != "visible":
            self.sheet.hidden_columns.append(columns)
        self.columns = columns.stop

    def add_cell(self, cell: Element, given: dict[str, str]) -> None:
        columns = _span(self.at, given, "number-columns-repeated")
        if value := _value(cell, given):
            self.allowance.count_cells(value, len(columns))
            self.values |= dict.fromkeys(columns, value)
        area = Area(_span(self.row, given, "number-rows-spanned"), _span(self.at, given, "number-columns-spanned"))
        if len(area.rows) * len(area.columns) > 1:
            self.sheet.merged.append(area)
        self.at = columns.stop

    def end_row(self, given: dict[str, str]) -> None:
        rows = _span(self.row, given, "number-rows-repeated")
        for value in self.values.values():
            self.allowance.count_cells(value, len(rows) - 1)
        for number in rows if self.values else ():
            self.sheet.add_row(number, self.values)
        if self.values and given.get("visibility", "visible") != "visible":
            self.sheet.hidden_rows.append(rows)
        self.row, self.at, self.values = rows.stop, 0, {}


def _span(start: int, given: dict[str, str], attribute: str) -> range:
    if not 0 < (length := int(given.get(attribute, 1))) <= 2**24:
        raise ValueError("no sheet is that large")
    return range(start, start + length)


def _value(cell: Element, given: dict[str, str]) -> str | NoValue:
    paragraphs = [_text(each) for each in cell if each.tag in ("p", "h")]
    shown = "\n".join(paragraphs)
    # LibreOffice marks an error with a second value-type, and Gnumeric with an error-value.
    kinds = [value for name, value in cell.attrib.items() if name.endswith("}value-type")]
    if "error" in kinds or "error-value" in given:
        return NoValue(shown or "#N/A")
    if "formula" in given and not kinds and not paragraphs:
        return NoValue()
    if "value" in given:
        return f"{float(given['value']):.15g}"  # as a spreadsheet shows it, without the noise that arithmetic leaves
    if "boolean-value" in given:
        return str(given["boolean-value"].lower() == "true")
    return given.get("date-value") or given.get("time-value") or given.get("string-value") or shown


def _text(element: Element) -> str:
    if element.tag in _SPACES:
        return _SPACES[element.tag] * min(int(attributes(element).get("c", 1)), _MOST_SPACES)
    inner = (("" if each.tag == "annotation" else _text(each)) + (each.tail or "") for each in element)
    return (element.text or "") + "".join(inner)
