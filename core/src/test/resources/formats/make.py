"""Writes the files beside it with NumPy, SciPy, scikit-learn, openpyxl and XlsxWriter, so that the readers meet other
writers. cjk31.xlsx, no-styles.xlsx and nor.xlsx are files of openpyxl whose XML was edited."""

import datetime

import numpy as np
import openpyxl
import xlsxwriter
from scipy import io, sparse
from sklearn.datasets import dump_svmlight_file

X = np.array([[1.5, 0, 3], [-2, 0.25, 0], [0, 7, 100], [4, 8, 0]])
y = np.array([1, 2, 1, 2])
words = np.array(["café", "tea", "café", "tea"])

for name, array in {
    "f8": X,
    "f4-fortran": np.asfortranarray(X, dtype="<f4"),
    "f8-big": X.astype(">f8"),
    "f2-big-fortran": np.asfortranarray(X, dtype=">f2"),
    "turned": np.ascontiguousarray(X.T),
    "i2-big": np.array([-300, 7], dtype=">i2"),
    "u1": np.array([200, 7], dtype="u1"),
    "u4": np.array([4_000_000_000, 7], dtype="<u4"),
    "i8": np.array([-(2**40), 7], dtype="<i8"),
    "bool": np.array([True, False]),
    "words": words,
    "cube-fortran": np.asfortranarray(np.arange(24, dtype="i4").reshape(2, 3, 4)),
    "complex": X.astype(complex),
}.items():
    np.save(name + ".npy", array)

dump_svmlight_file(X, y, "from-zero.libsvm")
dump_svmlight_file(X, y, "from-one.libsvm", zero_based=False)

io.savemat("plain.mat", {"X": X, "y": y, "note": "by hand", "rate": 3})
io.savemat("struct.mat", {"s": {"X": sparse.csc_matrix(X), "y": words.astype(object)}}, do_compression=True)
io.savemat("two.mat", {"train": X.T, "test": X[:2].T, "y": y})

book = openpyxl.Workbook()
sheet = book.active
sheet["B1"] = "Samples of May"
for row in [[], [None, "a", "b", "c", "class"], *([None, *map(float, x), str(word)] for x, word in zip(X, words))]:
    sheet.append(row)
sheet = book.create_sheet("odd")
for row in [["n", "d", "e", "t"], [1, 2, 1, "1,5"], [2, datetime.date(2024, 3, 1), "#DIV/0!", "2,25"], [3, 4, "#N/A"]]:
    sheet.append(row)
book.properties.creator = "openpyxl"
book.save("book.xlsx")

np.save("ids.npy", np.array([2**60, 2**60 + 1, 7]))
np.save("ids-unsigned.npy", np.array([2**64 - 1, 2**64 - 2, 7], dtype="u8"))
np.save("words-nan.npy", np.array([[1.5, "tea"], [np.nan, "café"], [3, np.nan]], dtype=object).astype(str))
dump_svmlight_file(X, y, "queries.libsvm", query_id=[7, 7, 9, 9], zero_based=False)

gaps = np.empty(4, dtype=object)
gaps[:] = ["café", "", np.zeros((0, 0)), "tea"]
io.savemat("gaps.mat", {"X": X, "y": gaps})
io.savemat("cube.mat", {"X": np.arange(24.0).reshape(2, 3, 4), "id": np.array([2**60, 2**60 + 1])})
io.savemat("complex.mat", {"X": X, "y": y * 1j})
io.savemat("version4.mat", {"X": X}, format="4")


def workbook(name, rows, merged=(), formats=(), **properties):
    book = openpyxl.Workbook()
    for key, value in properties.items():
        setattr(book, key, value)
    for row in rows:
        book.active.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    for cell, code in formats:
        book.active[cell].number_format = code
    book.save(name + ".xlsx")


times = [
    ["when", "n"],
    [datetime.datetime(2024, 1, 18, 0, 0, 30), 1],
    [datetime.datetime(2024, 1, 18), 2],
    [datetime.datetime(2024, 1, 18, 9, 5), 3],
    [datetime.time(9, 5), 4],
]
workbook("times", times)
workbook("times-iso", times, iso_dates=True)
workbook("times-1904", times, epoch=openpyxl.utils.datetime.CALENDAR_MAC_1904)
workbook(
    "formats",
    [["shown", "n"], [1.5, 1], [90.5 / 86400, 2], [45000, 3], [59, 4], [12, 5]],
    formats=[("A2", "[h]:mm"), ("A3", "mm:ss.0"), ("A4", "mmm"), ("A5", "yyyy-mm-dd"), ("A6", '0 "days"')],
)
workbook(
    "merged",
    [
        ["Samples of May"],
        ["site", "left", None, "right", None],
        [None, "width", "mass", "width", "age"],
        ["north", 1, 2, 3, 4],
        [None, 5, None, 7, 8],
        ["south", 9, 10, 11, 12],
        ["Source: the survey of May"],
    ],
    merged=["A1:G1", "A2:A3", "B2:C2", "D2:E2", "A4:A5", "B5:C5", "A7:E7"],
)
workbook(
    "levels",
    [[None, "left", None, "right"], [None, "w", "h", "w", "h"], ["site"], ["north", 1, 2, 3, 4], ["south", 5, 6, 7, 9]],
    merged=["B1:C1", "D1:E1"],
)
workbook("steps", [["level"], [1.5], [], [], [4], [5]])
workbook("uncalculated", [["a", "b"], [1, 2], [3, "=2*5"]])

with xlsxwriter.Workbook("placeholders.xlsx") as book:
    sheet = book.add_worksheet()
    sheet.write_column("A1", ["a", 1, "=2*5"])

with xlsxwriter.Workbook("calculated.xlsx") as book:
    chart = book.add_chart({"type": "line"})
    chart.add_series({"values": "=data!$A$2:$A$4"})
    book.add_chartsheet("chart").set_chart(chart)
    book.add_worksheet("empty")
    sheet = book.add_worksheet("data")
    sheet.write_row("A1", ["a", "b"])
    sheet.write_formula("A2", "=2*5", None, 10)
    sheet.write_formula("A3", "=1-1", None, 0)
    sheet.write_rich_string("B2", "green ", book.add_format({"bold": True}), "tea")
    sheet.write_string("B3", "a\rb_x000D_")
