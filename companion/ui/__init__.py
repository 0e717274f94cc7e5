"""Flet components: the theme, what screens share, and one folder for each screen."""

APP_NAME = "Table Companion"
APP_DESCRIPTION = "A scorekeeper that lies beside a real card table."
