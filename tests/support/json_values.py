"""For changing one value anywhere in a JSON file."""

from hypothesis import strategies as st

JSON_VALUES = st.sampled_from([None, True, -1, 0, 7, 10**30, 0.5, "", "x", "\ud800", [], [[]], {}])


def containers(value):
    if isinstance(value, dict | list) and value:
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from containers(inner)
