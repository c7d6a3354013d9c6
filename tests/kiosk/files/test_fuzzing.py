from tests.support.parser_fuzz import fuzz


def test_no_mutation_of_a_sound_file_crashes_or_hangs_a_parser():
    tally, faults = fuzz(rounds=100)
    assert faults == {}
    assert min(tally["read"], tally["refused"]) > 200
