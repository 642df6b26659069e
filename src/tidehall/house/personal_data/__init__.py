"""Everything that the house holds about an account: handing it over, and erasing it."""

from tidehall.house.personal_data.erasing import erase, erase_wholly, finish_erasing, keep_erasing
from tidehall.house.personal_data.exporting import export, export_in_parts

__all__ = ["erase", "erase_wholly", "export", "export_in_parts", "finish_erasing", "keep_erasing"]
