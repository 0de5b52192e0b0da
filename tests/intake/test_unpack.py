import gzip
import io
import random
import tarfile
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.intake.archives import COMPRESSORS, tar_of, unpacked, zip_of

MEMBERS = {"top/a.log": b"one\ntwo\n", "top/" + "deep/" * 30 + "é.log": b"three\n", "top/empty": b""}
NOISY = {f"{n}.log": random.Random(n).randbytes(20_000).hex().encode() + b"\n" for n in range(5)}
ZIP_FORMS = [
    (method, piped, wide)
    for method in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2)
    for piped in (False, True)
    for wide in (False, True)
]
quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)


@pytest.mark.parametrize("codec", COMPRESSORS)
@pytest.mark.parametrize("tar_format", [tarfile.PAX_FORMAT, tarfile.GNU_FORMAT, tarfile.USTAR_FORMAT])
def test_compressed_tar(codec, tar_format):
    assert unpacked(COMPRESSORS[codec](tar_of(MEMBERS, tar_format)), chunk_size=50) == (MEMBERS, [])


@pytest.mark.parametrize("codec", COMPRESSORS)
def test_concatenated_frames(codec):
    compress = COMPRESSORS[codec]
    assert unpacked(compress(b"one\n") + compress(b"two\n") + bytes(8)) == ({"input": b"one\ntwo\n"}, [])


def test_concatenated_tars():
    assert list(unpacked(tar_of({"a": b"1"}) + tar_of({"b": b"2"}))[0]) == ["a", "b"]


@pytest.mark.parametrize("form", ZIP_FORMS)
def test_zip(form):
    members = MEMBERS | NOISY
    assert unpacked(zip_of(members, *form), chunk_size=999) == (members, [])


def test_a_streamed_zip_stored_in_a_streamed_zip():
    inner = zip_of({"a.log": b"inner\n"}, piped=True)
    outer = zip_of({"inner.zip": inner, "b.log": b"outer\n"}, zipfile.ZIP_STORED, piped=True)
    assert unpacked(outer) == ({"inner.zip/a.log": b"inner\n", "b.log": b"outer\n"}, [])


@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_repeated_names_are_all_read():
    files, _ = unpacked(zip_of([("pod.log", b"first\n"), ("pod.log", b"second\n")]))
    assert files == {"pod.log": b"first\n", "pod.log (2)": b"second\n"}


def test_archives_inside_archives_are_known_by_content():
    node = zip_of({"logs/kubelet.log.1": gzip.compress(b"rotated\n")})
    assert unpacked(tar_of({"./nodes/n1.dat": node})) == ({"nodes/n1.dat/logs/kubelet.log.1": b"rotated\n"}, [])


def test_links_are_not_followed_and_names_stay_text():
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        link = tarfile.TarInfo("link")
        link.type, link.linkname = tarfile.SYMTYPE, __file__
        archive.addfile(link)
    files, losses = unpacked(buffer.getvalue() + tar_of({"/../up\x1b[2J\n.log": b"x"}))
    assert (list(files), losses) == (["../up\ufffd[2J\ufffd.log"], [])


@pytest.mark.parametrize(
    "archive",
    [
        tar_of(NOISY),
        gzip.compress(tar_of(NOISY)),
        COMPRESSORS["xz"](tar_of(NOISY)),
        zip_of(NOISY),
        zip_of(NOISY, piped=True),
    ],
    ids=["tar", "tgz", "txz", "zip", "piped zip"],
)
def test_a_cut_archive_gives_what_it_has(archive):
    files, losses = unpacked(archive[: len(archive) // 2])
    assert files["1.log"] == NOISY["1.log"]
    assert NOISY["2.log"].startswith(files["2.log"])
    assert any(loss.file == "input" and "cut short" in loss.what and "2.log" in loss.what for loss in losses)


def test_a_tar_cut_between_members_is_noticed():
    _, (loss,) = unpacked(tar_of({"a": b"1", "b": b"2"})[:1024])
    assert "cut short after a" in loss.what


def test_reading_goes_on_after_a_damaged_tar_header():
    data = bytearray(tar_of({"a": b"1", "b": b"2", "c": b"3"}))
    data[1024:1030] = b"broken"
    files, (loss,) = unpacked(bytes(data))
    assert list(files) == ["a", "c"]
    assert "damaged header after a" in loss.what


def test_an_oversized_tar_extension_is_not_allocated():
    header = tarfile.TarInfo("pax")
    header.type, header.size = tarfile.XHDTYPE, 1 << 32
    files, (loss,) = unpacked(header.tobuf(tarfile.GNU_FORMAT) + tar_of({"a": b"1"}))
    assert list(files) == ["a"]
    assert "damaged header" in loss.what


def test_a_wrong_gzip_checksum_is_reported():
    data = bytearray(gzip.compress(tar_of(NOISY)))
    data[-6] ^= 1
    files, losses = unpacked(bytes(data))
    assert files["0.log"] == NOISY["0.log"]
    assert "damaged gzip" in losses[-1].what


@pytest.mark.parametrize("piped", [False, True])
def test_an_encrypted_entry_is_listed_and_the_rest_read(piped):
    data = bytearray(zip_of({"secret.log": b"hidden\n", "open.log": b"seen\n"}, piped=piped))
    data[6] |= 1
    files, (loss,) = unpacked(bytes(data))
    assert files == {"open.log": b"seen\n"}
    assert (loss.file, loss.what) == ("secret.log", "is encrypted")


@pytest.mark.parametrize("piped", [False, True])
def test_a_garbled_zip_entry_costs_only_itself(piped):
    data = bytearray(zip_of(NOISY, piped=piped))
    data[35] |= 6  # an invalid block type
    files, losses = unpacked(bytes(data))
    assert [loss.file for loss in losses] == ["0.log"]
    assert files["1.log"] == NOISY["1.log"]


def test_a_wrong_zip_checksum_is_reported():
    data = zip_of({"a.log": b"right\n"}, zipfile.ZIP_STORED).replace(b"right", b"wrong")
    assert "checksum" in unpacked(data)[1][0].what


def test_only_plainly_irrelevant_binaries_go_unmentioned():
    noise = random.Random(0).randbytes(2000)
    members = {"logo": b"\x89PNG" + noise, "cpu.pprof": gzip.compress(noise), "db": noise, "j": b"LPKSHHRH" + noise}
    files, losses = unpacked(tar_of(members))
    assert not files
    assert [(loss.file, loss.what) for loss in losses] == [
        ("db", "is neither text nor a known archive"),
        ("j", "is a binary systemd journal"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_encodings_become_utf8_with_the_same_lines(encoding):
    data = "première ligne\r\n\r\nthird ✓\r\n".encode(encoding)
    assert unpacked(data, chunk_size=3) == ({"input": "première ligne\n\nthird ✓\n".encode()}, [])


def test_a_log_that_was_truncated_while_open_is_text():
    assert unpacked(bytes(50_000) + b"written later\n") == ({"input": b"written later\n"}, [])


@quick
@given(st.text("ab \n\té", max_size=300), st.integers(1, 40))
def test_text_is_unchanged_however_it_arrives(text, chunk_size):
    assert unpacked(gzip.compress(text.encode()), chunk_size=chunk_size) == ({"input": text.encode()}, [])


@quick
@given(st.sampled_from([*COMPRESSORS, "zip"]), st.floats(0, 0.999))
def test_a_cut_never_goes_unreported(form, share):
    data = zip_of(MEMBERS) if form == "zip" else COMPRESSORS[form](tar_of(MEMBERS))
    needed = data.index(b"PK\x01\x02") if form == "zip" else len(data)  # a zip's directory only repeats its headers
    assert unpacked(data[: max(int(needed * share), 12)])[1]


@quick
@given(st.sampled_from(ZIP_FORMS), st.integers(0, 10_000), st.integers(1, 255))
def test_a_changed_byte_in_a_zip_never_changes_text_silently(form, position, change):
    data = bytearray(zip_of({"a.log": b"one\n" * 20, "b.log": b"two\n" * 20}, *form))
    data[4 + position % (len(data) - 4)] ^= change
    files, losses = unpacked(bytes(data))
    assert losses or list(files.values()) == [b"one\n" * 20, b"two\n" * 20]
