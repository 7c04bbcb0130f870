import math

import pytest

from duelsheet.cli import workers


@pytest.fixture(scope="module", autouse=True)
def no_workers():
    """This process has WeasyPrint loaded, and each build's workers would load it afresh."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(workers, "_WORTH_A_WORKER", math.inf)
        yield
