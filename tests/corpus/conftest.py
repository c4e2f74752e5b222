import pytest

from tests.corpus.shelf import analyzed_shelf


@pytest.fixture(scope="session")
def shelf(tmp_path_factory):
    return analyzed_shelf(tmp_path_factory.mktemp("shelf"))
