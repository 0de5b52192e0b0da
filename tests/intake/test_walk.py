import gzip
import io
import random
import sys
import threading

import pytest

from analyzer.intake.errors import InputError
from analyzer.intake.limits import MB, Limits
from analyzer.intake.walk import walk
from tests.intake.archives import collect, tar_of, zip_of


def write(root, files):
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)


def read(*inputs):
    return collect(walk(inputs, Limits()))


def test_a_folder_is_read_in_sorted_order(tmp_path):
    write(
        tmp_path, {"b.log": b"2", "a/z.log": b"1", "c.tgz": gzip.compress(tar_of({"in.log": b"3"})), ".git/HEAD": b"x"}
    )
    assert list(read(tmp_path)[0]) == ["a/z.log", "b.log", "c.tgz/in.log"]


def test_one_input_is_cited_without_its_folder(tmp_path):
    write(tmp_path, {"run.log": b"1", "bundle": tar_of({"top/in.log": b"2"})})
    assert list(read(tmp_path / "run.log")[0]) == ["run.log"]
    assert list(read(tmp_path / "bundle")[0]) == ["top/in.log"]


def test_several_inputs_stay_apart(tmp_path, monkeypatch):
    write(tmp_path, {"a/run.log": b"1", "b/run.log": b"2", "x.tar": tar_of({"run.log": b"3"}), "c/run.log": b"4"})
    monkeypatch.chdir(tmp_path)
    files, _ = read("a/run.log", "b/run.log", "x.tar", "c", "./x.tar")
    assert files == {"a/run.log": b"1", "b/run.log": b"2", "x.tar/run.log": b"3", "c/run.log": b"4"}


@pytest.mark.parametrize(("data", "path"), [(b"text\n", "<stdin>"), (zip_of({"in.log": b"text\n"}), "in.log")])
def test_stdin(monkeypatch, data, path):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    assert read("-") == ({path: b"text\n"}, [])


def test_links_out_of_a_folder_are_reported_and_not_followed(tmp_path):
    write(tmp_path, {"bundle/real.log": b"in", "private/key": b"out"})
    (tmp_path / "bundle/again.log").symlink_to("real.log")
    (tmp_path / "bundle/loop").symlink_to(".")
    (tmp_path / "bundle/out").symlink_to("../private")
    files, (loss,) = read(tmp_path / "bundle")
    assert files == {"real.log": b"in"}
    assert loss.file == "out"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (None, "input does not exist"),
        (b"", "input is empty"),
        (b" \n\n", "holds no text"),
        (zip_of({}), "holds no text"),
        (random.Random(0).randbytes(999), "neither text nor a known archive"),
        (gzip.compress(b"text")[:11], "cut short"),
    ],
    ids=["missing", "empty", "blank", "empty zip", "noise", "cut"],
)
def test_nothing_to_read_is_one_line_with_the_cause(tmp_path, data, message):
    if data is not None:
        write(tmp_path, {"input": data})
    with pytest.raises(InputError, match=message) as raised:
        read(tmp_path / "input")
    assert "\n" not in str(raised.value)


def test_an_empty_folder(tmp_path):
    with pytest.raises(InputError, match="is empty"):
        read(tmp_path)


def test_an_empty_input_beside_others_is_a_loss(tmp_path):
    write(tmp_path, {"a.log": b"text", "b.log": b""})
    _, (loss,) = read(tmp_path / "a.log", tmp_path / "b.log")
    assert (loss.file, loss.what) == ("b.log", "is empty")


@pytest.fixture(scope="module")
def large(tmp_path_factory):
    text = random.Random(1).randbytes(3 * MB).hex("\n", 40).encode()
    path = tmp_path_factory.mktemp("large") / "large.tgz"
    path.write_bytes(gzip.compress(tar_of({"a.log": text}), 1))
    return path, text


def test_a_large_archive_comes_in_blocks_of_whole_lines_with_progress(large):
    path, text = large
    reports = []
    blocks = [block for file in walk([path], Limits(), lambda *at: reports.append(at)) for block in file.blocks()]
    assert b"".join(blocks) == text
    assert len(blocks) > 3
    assert all(block.endswith(b"\n") for block in blocks[:-1])
    assert reports == sorted(reports)
    assert reports[-1] == (path.stat().st_size,) * 2


def test_stopping_early_leaves_no_thread(large):
    files = walk([large[0]], Limits())
    next(files)
    files.close()
    assert "inflate" not in [thread.name for thread in threading.enumerate()]
