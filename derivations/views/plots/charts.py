"""The picture of one of the articles' charts."""

from derivations.audits.chart import Chart
from derivations.views.plots.canvas import Picture, PlotsByType, add_legend_at_right, label_axes, line_style
from exact.errors import InputError


def plot_chart(chart: Chart) -> Picture:
    """A line for each plotted column, as percentages, along the rows' labels."""
    if not chart.plotted:
        raise InputError("this table is a list of outcomes, and has no plot")
    height_title, columns = chart.plotted
    label_title, *column_titles = chart.header
    first_clause = chart.about.split(";")[0].rstrip(".")
    picture = Picture(first_clause)
    axes = picture.add_subplot()
    positions = [float(label) for label, _ in chart.rows]
    for index, column in enumerate(columns):
        percentages = [100 * float(numbers[column]) for _, numbers in chart.rows]
        style = line_style(index)
        axes.plot(positions, percentages, marker="o", markersize=4, label=column_titles[column], **style)
    label_axes(axes, label_title, f"{height_title} (%)")
    axes.locator_params("x", integer=True)
    add_legend_at_right(axes, fontsize=9)
    return picture


CHART_PLOTS: PlotsByType = {Chart: plot_chart}
