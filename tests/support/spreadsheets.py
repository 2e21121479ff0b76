"""Workbooks for tests to upload."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from xlsxwriter import Workbook

from service.games.mei.set_downloads import set_as_workbook


def workbook(change=lambda book: None, **sheets):
    with Workbook(out := io.BytesIO(), {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
        change(book)
    return out.getvalue()


def rewritten(raw, change, part="xl/worksheets/sheet1.xml"):
    """The workbook with `change` applied to one part's XML, to imitate another program's output."""
    with ZipFile(io.BytesIO(raw)) as old, ZipFile(out := io.BytesIO(), "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name).decode()) if name == part else old.read(name))
    return out.getvalue()


def ods(*rows, columns=""):
    """Each row is its XML, or a list of cells, each of which is its XML or its text."""
    as_cell = lambda cell: cell if cell.startswith("<") else f"<t:table-cell><x:p>{cell}</x:p></t:table-cell>"
    as_row = lambda row: f"<t:table-row>{''.join(as_cell(str(cell)) for cell in row)}</t:table-row>"
    prefixes = {"o": "office", "t": "table", "x": "text"}
    spaces = " ".join(
        f'xmlns:{short}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for short, name in prefixes.items()
    )
    content = columns + "".join(row if isinstance(row, str) else as_row(row) for row in rows)
    table = f'<t:table t:name="A">{content}</t:table>'
    body = f"<o:body><o:spreadsheet>{table}</o:spreadsheet></o:body>"
    with ZipFile(out := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", f'<o:document-content {spaces} xmlns:c="calcext">{body}</o:document-content>')
    return out.getvalue()


def downloaded_workbook(stored):
    with TemporaryDirectory() as folder:
        set_as_workbook(stored, file := Path(folder, "set.xlsx"))
        return file.read_bytes()


def stray_cell_workbook():
    rows = [["name", "kind", "attack", "defense"], ["Pup", "mei", 1, 1]]
    return workbook(lambda book: book.worksheets()[0].write("N1048576", 1), Cards=rows)


def largest_workbook():
    """2,000 cards in 150 columns, every one of them filled, in under 1 MiB."""
    titles = ["name", "kind", "attack", "defense", *(f"note {number}" for number in range(146))]
    cards = ([f"Card {card}", "mei", card, 1, *[100_000] * 146] for card in range(2000))
    return workbook(Cards=[titles, *cards])
