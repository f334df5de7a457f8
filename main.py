"""The entry point for `flet build`."""

from companion.ui.launch import launch

launch()
