import pytest
from hypothesis import HealthCheck, settings

from tabletop.storage.autosave import wait_for_saves

settings.register_profile(
    "quick",
    max_examples=25,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.register_profile("long", settings.get_profile("quick"), max_examples=3000, derandomize=False)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's folder, or depends on their terminal."""
    monkeypatch.setenv("RAILBIRD_HOME", str(tmp_path))
    monkeypatch.setenv("COLORTERM", "truecolor")
    yield tmp_path
    wait_for_saves()
