"""Rewrites docs/schema/ from the source: python -m tests.manual.schemas"""

from pathlib import Path

from generator.api.output import json_bytes
from generator.api.schema import schemas

FOLDER = Path(__file__).parents[2] / "docs" / "schema"


def main():
    for name, schema in schemas().items():
        (FOLDER / name).write_bytes(json_bytes(schema))


if __name__ == "__main__":
    main()
