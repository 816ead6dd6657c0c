"""Stretching a line to its full measure."""

from msgspec.structs import replace

from generator.core.scene import Cluster, Shaped
from generator.text.model import Fragment, TextLine
from generator.text.scripts import is_unspaced


def _stretches(cluster: Cluster) -> bool:
    """A space does, and so does each character of a script that has none."""
    return cluster.text == " " or is_unspaced(cluster.text[0])


def justified(line: TextLine, width: float) -> TextLine:
    """A line with nothing to stretch stays as it is."""
    clusters = [cluster for fragment in line.fragments for word in fragment.words for cluster in word.clusters]
    last_word = line.fragments[-1].words[-1:] if line.fragments else ()
    # What follows the last letter is not part of the line.
    count = sum(map(_stretches, clusters[:-1] if last_word else clusters))
    if not count or line.width >= width:
        return line
    stretcher = _Stretcher((width - line.width) / count, count)
    return replace(line, fragments=[stretcher.fragment(fragment) for fragment in line.fragments], width=width)


class _Stretcher:
    def __init__(self, extra: float, count: int) -> None:
        self._extra, self._left = extra, count

    def fragment(self, fragment: Fragment) -> Fragment:
        before = self._left
        words = tuple(self._word(word, self._extra / fragment.look.scale) for word in fragment.words)
        return replace(fragment, words=words, width=fragment.width + (before - self._left) * self._extra)

    def _word(self, word: Shaped, extra: float) -> Shaped:
        if not any(map(_stretches, word.clusters)):
            return word
        clusters = []
        for cluster in word.clusters:
            if self._left and _stretches(cluster):
                self._left -= 1
                cluster = cluster._replace(advance=cluster.advance + extra)
            clusters.append(cluster)
        return replace(word, clusters=tuple(clusters), width=sum(each.advance for each in clusters), is_stretched=True)
