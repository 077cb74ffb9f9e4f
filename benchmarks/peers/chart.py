"""The table's ratios on one thread, as a picture."""

from matplotlib.figure import Figure

COLOURS = ("#0072b2", "#e69f00", "#009e73")
TICKS = (0.5, 1, 2, 5, 10, 20, 50)


def draw(ratios_by_work, jvms, file):
    works = sorted(ratios_by_work, key=lambda work: ratios_by_work[work][0].best)
    figure = Figure(figsize=(9, 1.2 + 0.24 * len(works)), layout="constrained")
    axes = figure.subplots()
    for index, jvm in enumerate(jvms):
        ratios = [ratios_by_work[work][index] for work in works]
        heights = [row + 0.3 * ((len(jvms) - 1) / 2 - index) for row in range(len(works))]
        colour = COLOURS[index % len(COLOURS)]
        axes.hlines(heights, [one.low for one in ratios], [one.high for one in ratios], color=colour)
        axes.plot([one.best for one in ratios], heights, "o", markersize=4, color=colour, label=jvm)
    axes.axvline(1, color="black", linewidth=0.8)
    axes.set_xscale("log")
    axes.set_xticks(TICKS, map(str, TICKS))
    axes.minorticks_off()
    axes.set_yticks(range(len(works)), works, fontsize=8)
    axes.set_ylim(-0.8, len(works) - 0.2)
    axes.set_xlabel("times as fast as the peer, on one thread")
    axes.grid(color="#eeeeee")
    axes.legend(loc="lower right")
    figure.savefig(file, dpi=110)
