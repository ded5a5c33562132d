import pytest

from tests.harness.russian import on_offer, write_folder


@pytest.fixture(scope="session")
def russian_folder(tmp_path_factory):
    return write_folder(tmp_path_factory.mktemp("languages"))


@pytest.fixture
def russian(russian_folder):
    """Ask for it before `world`, whose bot reads the languages as it starts."""
    with on_offer(russian_folder) as language:
        yield language
