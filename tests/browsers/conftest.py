from tests.support.browsers import chromium, firefox  # noqa: F401
