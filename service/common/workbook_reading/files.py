"""Opens a workbook of either kind."""

import io
import zlib
from lzma import LZMAError
from zipfile import BadZipFile, ZipFile

from domain.phrases import Phrase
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
                raise Invalid({"body": [Phrase("workbook_unpacks_too_large", mib=LARGEST_UNPACKED // 2**20)]})
            if "xl/workbook.bin" in archive.namelist():
                raise Invalid({"body": [Phrase("workbook_is_xlsb")]})
            read = ods_sheets if "content.xml" in archive.namelist() else xlsx_sheets
            return [*read(archive, Allowance())]
    except NotXml as error:
        why = Phrase("workbook_with_bad_xml", why=error.why)
    except _DAMAGE:
        why = Phrase("workbook_damaged")
    raise Invalid({"body": [why]})
