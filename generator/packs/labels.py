"""--set labels: what a bare table's columns are called on its cards, in place of their headers."""

import re

from generator.core.problems import Problems, UsageError, quote
from generator.packs.column_roles import named_column
from generator.tables.model import Table


def read_labels(table: Table, written: str, problems: Problems) -> dict[str, str]:
    """By the columns' keys. A comma that no other `=` follows belongs to its label."""
    labels = {}
    for pair in re.split(r",(?=[^,=]*=)", written) if written.strip() else ():
        name, _, label = (part.strip() for part in pair.partition("="))
        if not (name and label):
            raise UsageError(f"--set labels: {quote(pair)} isn't COLUMN=LABEL. Write labels=cost=Coût,range=Portée")
        if key := named_column(table, "labels", name, problems):
            labels[key] = label
    return labels
