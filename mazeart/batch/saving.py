"""Writing the jobs' files, and the report of what became of each."""

import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from hashlib import blake2b
from pathlib import Path

from mazeart.api import make
from mazeart.batch.keys import with_keys
from mazeart.batch.plan import Job
from mazeart.batch.running import Outcome
from mazeart.core.assets import native
from mazeart.core.errors import InputError
from mazeart.product.outputs.unnamed import Saved, Saver, TakenError
from mazeart.words import Phrase


@dataclass(frozen=True)
class Failure:
    job: str
    error: InputError

    @property
    def reason(self) -> str:
        return str(self.error)


@dataclass
class Report:
    written: list[Path] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    seeds: dict[str, int | str] = field(default_factory=dict)
    """The seed that was drawn for each job that gave none."""
    removed: list[Path] = field(default_factory=list)
    """Pages that an earlier run left, and this one does not have."""
    kept: list[Phrase] = field(default_factory=list)
    """A note for each edited or foreign file that was kept."""

    @property
    def notes(self) -> list[str]:
        return [str(note) for note in self.kept]


def path_key(path: Path) -> str:
    """Equal for two paths that are one file on any system, so that a recipe file works on all of them."""
    try:
        return unicodedata.normalize("NFC", str(native(path).resolve())).casefold()
    except (OSError, ValueError, RuntimeError):
        raise InputError("batch.bad_file_name", "out", path=str(path)) from None


def save_outcomes(outcomes: Iterator[tuple[Job, Outcome]], inputs: Collection[Path]) -> Report:
    report, saver = Report(), Saver(inputs)
    digests: dict[str, bytes] = {}
    for job, outcome in outcomes:
        if isinstance(outcome, InputError):
            report.failures.append(Failure(job.label, outcome))
            continue
        try:
            saved = _save(job, outcome, saver, digests)
        except InputError as error:
            report.failures.append(Failure(job.label, with_keys(error, job.keys)))
        else:
            report.written += saved.written
            report.removed += saved.removed
            report.kept += saved.notes
    report.kept = list({str(note): note for note in report.kept}.values())
    report.written = list(dict.fromkeys(report.written))
    return report


def _save(job: Job, files: dict[Path, bytes], saver: Saver, digests: dict[str, bytes]) -> Saved:
    """Jobs may share a companion file, such as a tileset, as long as they agree on it."""
    own = {path: (path_key(path), blake2b(data, digest_size=16).digest()) for path, data in files.items()}
    for path, (key, digest) in own.items():
        if digests.get(key, digest) != digest:
            raise InputError("batch.companion_differs", "out", path=str(path))
    try:
        saved = saver.save(files, job.paths)
    except TakenError:
        if job.recipe.kind != "tilemap":
            raise
        # Workers may be on other machines, so only this process can find a free name for the atlas.
        return make(job.recipe).save_with(saver, job.paths, job.by_default)
    digests.update(own.values())
    return saved
