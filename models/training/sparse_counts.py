"""Lists of hashed features as a matrix."""

import numpy as np
from scipy import sparse


def count_matrix(rows: list[list[int]], keys: list[int]) -> sparse.csr_matrix:
    """How often each row has each key."""
    column = {key: index for index, key in enumerate(keys)}
    found = [[column[key] for key in row if key in column] for row in rows]
    ends = np.cumsum([0, *map(len, found)])
    return sparse.csr_matrix(
        (np.ones(ends[-1], dtype=np.float32), [index for row in found for index in row], ends), (len(rows), len(keys))
    )
