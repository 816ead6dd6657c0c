"""A pack's data for each edition that it holds."""

from generator.games.protocol import Data

NEWEST = 2


def newest_edition(data: Data) -> int:
    """A pack that names none was copied when there was only the first."""
    return data.values["edition"].integer(1, low=1, high=NEWEST)


def edition_data(data: Data, edition: int) -> Data:
    """An older edition has its values under `edition_1`, and its own tables under names such as `pieces_1`."""
    if edition == newest_edition(data):
        return data
    values = data.values[f"edition_{edition}"]
    values.items(required=True)
    tables = {name: data.tables.get(f"{name}_{edition}", table) for name, table in data.tables.items()}
    return Data(values, tables, data.pack)
