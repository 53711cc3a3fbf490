import pytest
from helpers.chromium import SHARED


@pytest.hookimpl(trylast=True)
def pytest_runtest_teardown(item, nextitem):
    """One Chromium serves all these tests. The other folders must not find it running."""
    if nextitem is None or nextitem.path.parent != item.path.parent:
        SHARED.close()
