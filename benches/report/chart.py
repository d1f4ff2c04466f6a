"""Draws speed ratios as an SVG bar chart on a logarithmic scale."""

import math
from html import escape

WIDTH, LABELS, ROW, TOP = 760, 190, 20, 46
TICKS = [0.5, 1, 2, 4, 8, 16, 32]


def chart(ratios: dict[str, tuple[float, str]]) -> str:
    """`ratios` has, by workload, the fastest peer's time over ours, and that peer's name."""
    bottom = TOP + ROW * len(ratios)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {bottom + 8}" '
        'font-family="sans-serif" font-size="12" fill="#222">',
        '<rect width="100%" height="100%" fill="white"/>',
        text(8, 18, "The fastest peer's time divided by knuckle's", 'font-weight="bold"'),
    ]
    for tick in TICKS:
        colour = "#222" if tick == 1 else "#ddd"
        parts.append(f'<path d="M{place(tick):.0f} {TOP - 4}V{bottom}" stroke="{colour}"/>')
        parts.append(text(place(tick), TOP - 9, f"{tick}×", 'text-anchor="middle"'))
    for row, (workload, (ratio, peer)) in enumerate(ratios.items()):
        top = TOP + ROW * row
        left, right = sorted([place(1), place(ratio)])
        colour = "#2b6cb0" if ratio >= 1 else "#c05621"
        parts.append(f'<path d="M{left:.0f} {top + 3}H{right:.0f}v14H{left:.0f}z" fill="{colour}"/>')
        parts.append(text(LABELS - 8, top + 14, workload, 'text-anchor="end"'))
        parts.append(text(right + 5, top + 14, f"{ratio:.1f}× {peer}"))
    return "\n".join([*parts, "</svg>\n"])


def place(ratio: float) -> float:
    within = min(max(ratio, TICKS[0]), TICKS[-1])
    return LABELS + (WIDTH - LABELS - 130) * math.log(within / TICKS[0], TICKS[-1] / TICKS[0])


def text(x: float, y: float, words: str, attributes: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y}" {attributes}>{escape(words)}</text>'
