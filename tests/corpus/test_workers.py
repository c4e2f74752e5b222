from spacy_sentiart.corpus.workers import process_count


def test_windows_gets_no_more_processes_than_it_can_wait_for(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    assert process_count(128, uses_torch=False) == 128
    monkeypatch.setattr("sys.platform", "win32")
    assert process_count(128, uses_torch=False) == 61
