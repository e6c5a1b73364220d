"""Storing a whole set of settings at once, which the app itself never does."""

from attrs import asdict

from textual_ui.settings import change_settings


def save_settings(settings):
    change_settings(**asdict(settings, recurse=False))
