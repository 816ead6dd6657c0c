"""Rewrites docs/schema/ from the source: python -m tests.manual.schemas"""

from pathlib import Path

from generator.build.schemas import schema_files

FOLDER = Path(__file__).parents[2] / "docs" / "schema"


def main():
    for name, data in schema_files().items():
        (FOLDER / name).write_bytes(data)


if __name__ == "__main__":
    main()
