"""The image's build script, against a stand-in for pi-gen. The virtual Pi runs the stage itself."""

import subprocess

import pytest

from tests.support import needs

BUILD = needs.ROOT / "image/build.sh"


@pytest.fixture
def pi_gen(tmp_path):
    (tmp_path / "stage2").mkdir()
    (tmp_path / "build.sh").write_text('#!/bin/bash\nsource "$2"\nenv -0 >settings\n')
    (tmp_path / "build.sh").chmod(0o755)
    return tmp_path


def build(pi_gen, *options):
    command = [needs.program("bash"), BUILD, "--pi-gen", pi_gen, *options]
    return subprocess.run(command, capture_output=True, text=True)


def settings(pi_gen):
    return dict(each.split("=", 1) for each in (pi_gen / "settings").read_text().split("\0") if each)


def test_pi_gen_gets_our_stage_after_lite_with_the_voice_and_no_way_to_log_in(pi_gen):
    assert build(pi_gen).returncode == 0
    given = settings(pi_gen)
    *lite, ours = given["STAGE_LIST"].split()
    assert lite == ["stage0", "stage1", "stage2"]
    assert (pi_gen / ours / "EXPORT_IMAGE").exists()
    # pi-gen passes over a script that cannot be run, without a word.
    assert all(script.stat().st_mode & 0o100 for script in (pi_gen / ours).rglob("*.sh"))
    assert (given["TABLESIDE_SOURCE"], given["TABLESIDE_OPTIONS"]) == (str(needs.ROOT), "--piper")
    assert "ENABLE_SSH" not in given


def test_a_key_stays_text(pi_gen):
    key = "ssh-ed25519 AAAA Ann's $(laptop)"
    (pi_gen / "key.pub").write_text(f"{key}\n")
    build(pi_gen, "--ssh-key", pi_gen / "key.pub", "--no-piper", "--force-hdmi")
    given = settings(pi_gen)
    assert (given["PUBKEY_SSH_FIRST_USER"], given["ENABLE_SSH"], given["PUBKEY_ONLY_SSH"]) == (key, "1", "1")
    assert given["TABLESIDE_OPTIONS"] == "--no-piper --force-hdmi"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--ssh-key", BUILD], "not a public key"),
        (["--piper-voice", "a; b"], "as Piper does"),
        (["-x"], "-x"),
    ],
)
def test_a_bad_option_is_refused_before_the_build(pi_gen, options, message):
    done = build(pi_gen, *options)
    assert (done.returncode, message in done.stderr) == (2, True)
    assert not (pi_gen / "settings").exists()
