"""The offline site: its builder, its page, and the Python that runs in the browser."""
