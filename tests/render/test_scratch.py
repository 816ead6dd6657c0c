import io
import tempfile

from generator.render.raster import scratch_pdfs
from tests.support import write


def test_the_next_build_clears_the_scratch_of_a_killed_one_but_not_that_of_a_living_one(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    write({"pnpkit-scratch-dead/0.pdf": "x", "pnpkit-other/0.pdf": "x"}, tmp_path)
    with scratch_pdfs() as living:
        kept = living.copy_of(io.BytesIO(b"x"))
        with scratch_pdfs():
            assert kept.exists()
    assert [path.name for path in tmp_path.iterdir()] == ["pnpkit-other"]
