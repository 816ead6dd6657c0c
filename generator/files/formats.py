"""The version of the file formats."""

from generator.core.node import Node
from generator.core.problems import refuse

FORMAT = 1


def check_format(node: Node) -> None:
    if (found := node.integer(FORMAT, low=1)) > FORMAT:
        message = f"This file has format {found}, but this pnpkit reads format {FORMAT}."
        refuse("newer-format", message, "Upgrade pnpkit.", node.place)
