"""Prepared bitmaps as a PDF's objects. Neither a JPEG nor a PNG has to be decoded for that."""

import struct

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFObjectReference, PDFStream

from generator.art.preparing import Prepared
from generator.render.pdf_document import PdfDocument


def write_bitmap(document: PdfDocument, picture: Prepared) -> PDFObjectReference:
    mask = {}
    if picture.mask:
        mask["SMask"] = document.write_now(_stream(picture, "png", picture.mask, is_grey=True))
    return document.write_now(_stream(picture, picture.kind, picture.data, is_grey=picture.is_grey, **mask))


def _stream(picture: Prepared, kind: str, data: bytes, *, is_grey: bool, **more: object) -> PDFStream:
    entries = {
        "Type": PDFName("XObject"),
        "Subtype": PDFName("Image"),
        "ColorSpace": PDFName("DeviceGray" if is_grey else "DeviceRGB"),
        "Width": picture.width,
        "Height": picture.height,
        "BitsPerComponent": 8,
        **more,
    }
    if kind == "jpeg":
        return PDFStream(PDFDictionary({**entries, "Filter": PDFName("DCTDecode")}), data)
    as_in_png = PDFDictionary({"Predictor": 15, "Colors": 1 if is_grey else 3, "Columns": picture.width})
    entries |= {"Filter": PDFName("FlateDecode"), "DecodeParms": as_in_png}
    return PDFStream(PDFDictionary(entries), _compressed_rows(data))


def _compressed_rows(png: bytes) -> bytes:
    parts, at = [], 8
    while at < len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        if kind == b"IDAT":
            parts.append(png[at + 8 : at + 8 + length])
        at += length + 12
    return b"".join(parts)
