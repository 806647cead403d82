"""Cards, hands, tricks and charts as static SVG and HTML."""

from hearts_learn.draw.chart import chart_of_totals, totals_chart
from hearts_learn.draw.pack import back_svg, card_svg
from hearts_learn.draw.static import to_html

__all__ = ["back_svg", "card_svg", "chart_of_totals", "to_html", "totals_chart"]
