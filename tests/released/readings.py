"""Comparing what a release understood of a roster with what is understood today."""


def lost(then, now, path=""):
    """Whatever was understood then, and is not now."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [gap for key in then for gap in lost(then[key], now.get(key), f"{path}/{key}")]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [gap for pair in zip(then, now, strict=True) for gap in lost(*pair, path)]
    # A link's name is only a name, and a trailer was text.
    is_kept = then == now or (now is not None and path.endswith(("link", "trailer")))
    return [] if is_kept else [f"{path}: {then} -> {now}"]
