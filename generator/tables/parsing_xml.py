"""A part of a workbook as XML. No entity is resolved, and nothing is fetched."""

from lxml import etree
from lxml.etree import _Element as Element


def parse_xml(data: bytes) -> Element:
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    return etree.fromstring(data, parser)
