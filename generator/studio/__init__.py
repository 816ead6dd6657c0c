"""The local web page, over the same api as the commands."""
