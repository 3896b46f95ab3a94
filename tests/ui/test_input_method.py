import pytest

from tictacdice.ui.desktop.input_method import settings_for_fcitx


@pytest.mark.parametrize(
    ("environment", "modules"),
    [
        ({"QT_IM_MODULE": "fcitx"}, "fcitx;ibus"),
        ({"QT_IM_MODULE": "fcitx5", "WAYLAND_DISPLAY": "0"}, "fcitx5;ibus"),
        ({"QT_IM_MODULES": "wayland;fcitx", "QT_IM_MODULE": "fcitx"}, "wayland;fcitx;ibus"),
        ({"XMODIFIERS": "@im=fcitx"}, "fcitx;ibus"),
        ({"XMODIFIERS": "@im=fcitx", "WAYLAND_DISPLAY": "0", "QT_QPA_PLATFORM": "xcb"}, "fcitx;ibus"),
    ],
)
def test_fcitx_is_reached_through_ibus(environment, modules):
    assert settings_for_fcitx(environment) == {"QT_IM_MODULES": modules, "IBUS_USE_PORTAL": "1"}


@pytest.mark.parametrize(
    "environment",
    [
        {},
        {"QT_IM_MODULE": "ibus"},
        {"QT_IM_MODULE": "compose", "XMODIFIERS": "@im=fcitx"},
        {"XMODIFIERS": "@im=fcitx", "WAYLAND_DISPLAY": "0"},
    ],
)
def test_any_other_choice_is_left_alone(environment):
    assert settings_for_fcitx(environment) == {}
