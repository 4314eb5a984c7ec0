"""The window in Persian and Vietnamese, as Qt Linguist files. `python -m ui.translations` updates them."""
