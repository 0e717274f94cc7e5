"""How a figure is put beside its yardstick."""


def beside(value: float, yardstick: float, unit: str, of: str, target: float | None = None) -> str:
    ratio = value / yardstick
    figure = f"{amount(value, unit)}: {ratio:.2f} times {of}"
    if target is None:
        return figure
    return f"{figure} (target {target:g}: {'met' if ratio <= target else 'MISSED'})"


def amount(value: float, unit: str) -> str:
    return f"{value:.{2 if value < 10 else 0}f} {unit}"
