"""Lets Fcitx type into the window. Qt's wheels have no plug-in for it, but it also speaks the IBus protocol."""

from collections.abc import Mapping


def settings_for_fcitx(environment: Mapping[str, str]) -> dict[str, str]:
    """What to add to the environment before Qt starts."""
    asked = environment.get("QT_IM_MODULES") or environment.get("QT_IM_MODULE")
    # With nothing asked for, a Wayland compositor brings the input method itself.
    on_x11 = "WAYLAND_DISPLAY" not in environment or environment.get("QT_QPA_PLATFORM", "").startswith("xcb")
    if not asked and on_x11:
        asked = environment.get("XMODIFIERS", "").removeprefix("@im=")
    if not asked or "fcitx" not in asked:
        return {}
    # Qt takes the first that it has. Without the portal, it uses IBus only if IBus's own daemon is installed.
    return {"QT_IM_MODULES": f"{asked};ibus", "IBUS_USE_PORTAL": "1"}
