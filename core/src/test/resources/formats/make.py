"""Writes the files beside it with NumPy, SciPy, scikit-learn and openpyxl, so that the readers meet other writers."""

import datetime

import numpy as np
import openpyxl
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
