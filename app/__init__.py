"""The web page: its builder, and the Python that runs inside it."""
