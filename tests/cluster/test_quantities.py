from decimal import Decimal

import pytest

from analyzer.cluster.quantities import quantity


@pytest.mark.parametrize(
    ("text", "expected"),
    [("250m", "0.25"), ("1.5Gi", "1610612736"), ("2k", "2000"), ("1e3", "1000"), ("1E", "1e18"), (4, "4")],
)
def test_units(text, expected):
    assert quantity(text) == Decimal(expected)


@pytest.mark.parametrize("value", [None, "", "5 GB", "1e999999", ["1"]])
def test_anything_else_is_unknown(value):
    assert quantity(value) is None
