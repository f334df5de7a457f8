"""Money in whole minor units. There are no floats."""

from typing import NamedTuple

CHIPS = ""  # the "currency" of a table whose chips have no value

# ISO 4217 currencies that do not have two decimals.
_DECIMALS = {
    **dict.fromkeys(["BIF", "CLP", "DJF", "GNF", "ISK", "JPY", "KMF", "KRW", "PYG"], 0),
    **dict.fromkeys(["RWF", "UGX", "VND", "VUV", "XAF", "XOF", "XPF", CHIPS], 0),
    **dict.fromkeys(["BHD", "IQD", "JOD", "KWD", "LYD", "OMR", "TND"], 3),
}


def decimals(currency: str) -> int:
    return _DECIMALS.get(currency, 2)


class Money(NamedTuple):
    """An amount in a currency's smallest unit."""

    minor: int
    currency: str

    def times(self, chips: int) -> "Money":
        return Money(self.minor * chips, self.currency)

    @property
    def figure(self) -> str:
        places = decimals(self.currency)
        whole, part = divmod(abs(self.minor), 10**places)
        sign = "-" if self.minor < 0 else ""
        return f"{sign}{whole}.{part:0{places}}" if places else f"{sign}{whole}"


ONE_CHIP = Money(1, CHIPS)
