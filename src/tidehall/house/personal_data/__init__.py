"""Everything that the house holds about an account: handing it over, and erasing it."""

from tidehall.house.personal_data.erasing import erase, erase_wholly, finish_erasing, keep_erasing
from tidehall.house.personal_data.exporting import export

__all__ = ["erase", "erase_wholly", "export", "finish_erasing", "keep_erasing"]
