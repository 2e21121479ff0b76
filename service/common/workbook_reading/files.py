"""Opens a workbook of either kind."""

import io
import zlib
from lzma import LZMAError
from zipfile import BadZipFile, ZipFile

from domain.rejections import Invalid
from service.common.sheets import Sheet
from service.common.workbook_reading.limits import LARGEST_UNPACKED, Allowance
from service.common.workbook_reading.ods import ods_sheets
from service.common.workbook_reading.xlsx import xlsx_sheets
from service.common.xml_elements import NotXml

# What a damaged zip, a missing part or a nonsensical figure raises. RuntimeError is a zip with a password.
_DAMAGE = (BadZipFile, zlib.error, LZMAError, EOFError, OSError, RuntimeError, LookupError, ValueError, OverflowError)


def workbook_sheets(raw: bytes) -> list[Sheet]:
    try:
        with ZipFile(io.BytesIO(raw)) as archive:
            if sum(each.file_size for each in archive.infolist()) > LARGEST_UNPACKED:
                raise Invalid({"body": [f"A workbook unpacks to at most {LARGEST_UNPACKED // 2**20} MiB."]})
            if "xl/workbook.bin" in archive.namelist():
                raise Invalid({"body": ["This is an .xlsb file. Save it as .xlsx, .ods or CSV."]})
            read = ods_sheets if "content.xml" in archive.namelist() else xlsx_sheets
            return [*read(archive, Allowance())]
    except NotXml as error:
        why = f"The XML in this workbook cannot be read: {error}. Save it again as .xlsx or .ods."
    except _DAMAGE:
        why = "This is not a whole .xlsx or .ods file. Save it again as one, with no password."
    raise Invalid({"body": [why]})
