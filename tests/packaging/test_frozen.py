import plistlib
import re
import struct
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

import icons
from frozen import bundle, contents, notices

ROOT = Path(__file__).resolve().parents[2]


def test_modules_that_are_imported_by_name_are_collected():
    modules = contents.planner_modules(ROOT)
    assert {"planner.rules.games.fiqhack", "planner.rules.games.dnethack", "planner.gui.pages.memory.books"} <= set(
        modules
    )
    assert not [name for name in modules if "__" in name]


def from_wheel(path, kind="BINARY"):
    return (path, f"/env/site-packages/{path}", kind)


def from_system(name):
    return (name, f"/usr/lib/{name}", "BINARY")


def test_a_library_is_kept_only_while_something_kept_links_to_it():
    kept = [
        from_wheel("PySide6/QtGui.abi3.so", "EXTENSION"),
        from_wheel("PySide6/Qt/lib/libQt6Gui.so.6"),
        from_wheel("PySide6/Qt/plugins/platforms/libqxcb.so"),
        from_wheel("numpy.libs/libopenblas.so"),
        from_system("libxcb-cursor.so.0"),
        from_system("libxcb-image.so.0"),
        from_system("libpython3.11.so.1.0"),
        ("planner/resources/games.json", "/checkout/resources/games.json", "DATA"),
    ]
    dropped = [
        from_wheel("PySide6/Qt/plugins/platforms/libqvnc.so"),
        from_wheel("PySide6/Qt/lib/libQt6Network.so.6"),
        ("libQt6Network.so.6", "PySide6/Qt/lib/libQt6Network.so.6", "SYMLINK"),
        from_wheel("PySide6/Qt/lib/QtQml.framework/Versions/A/QtQml"),
        from_wheel("PySide6/Qt/lib/QtQml.framework/Versions/A/Resources/Info.plist", "DATA"),
        from_wheel("PySide6/Qt/translations/qtbase_de.qm", "DATA"),
        from_system("libfontconfig.so.1"),
        from_system("libexpat.so.1"),
    ]
    links = {
        "QtGui.abi3.so": ["libQt6Gui.so.6"],
        "libQt6Gui.so.6": ["libfontconfig.so.1"],
        "libfontconfig.so.1": ["libexpat.so.1"],
        "libqxcb.so": ["libxcb-cursor.so.0"],
        "libxcb-cursor.so.0": ["libxcb-image.so.0"],
        "libqvnc.so": ["libQt6Network.so.6"],
    }
    assert contents.without_unused(dropped + kept, lambda source: links.get(Path(source).name, [])) == kept
    assert [path.name for path in contents.system_libraries(kept)] == ["libxcb-cursor.so.0", "libxcb-image.so.0"]


def test_a_packages_licence_is_found():
    assert any("Redistribution" in path.read_text() for path in notices.distribution_licences("msgspec").values())


def test_each_library_that_the_planner_needs_has_its_licence_found():
    carried = set(notices.carried_distributions()) - {"pyinstaller"}
    assert {"msgspec", "numpy", "pyavt"} <= carried
    assert ("pywinpty" in carried) == (sys.platform == "win32")
    assert all(path.is_file() for name in carried for path in notices.distribution_licences(name).values())


def test_the_macos_bundle_has_a_proper_name_and_declares_each_type_that_it_opens():
    assert re.fullmatch(r"[A-Za-z0-9-]+(\.[A-Za-z0-9-]+){2,}", bundle.IDENTIFIER)
    info = plistlib.loads(plistlib.dumps(bundle.INFO_PLIST))
    suffixes = {
        kind["UTTypeIdentifier"]: kind["UTTypeTagSpecification"]["public.filename-extension"]
        for kind in info["UTExportedTypeDeclarations"] + info["UTImportedTypeDeclarations"]
    }
    opened = [name for kind in info["CFBundleDocumentTypes"] for name in kind["LSItemContentTypes"]]
    assert [suffixes[name] for name in opened if not name.startswith("public.")] == [["spellplan"], ["ttyrec"]]


def test_a_library_with_no_licence_stops_the_build(tmp_path):
    with pytest.raises(LookupError, match="libunowned"):
        notices.system_licences(tmp_path / "libunowned.so.1")


def test_the_committed_png_is_the_drawing(qapp):
    committed, drawn = QImage(str(ROOT / "resources" / "icon.png")), QImage.fromData(icons.png(256))
    assert committed.size() == drawn.size()
    points = [(x, y) for x in range(3, 256, 7) for y in range(3, 256, 7)]
    # Another Qt may smooth the edges differently.
    assert sum(abs(committed.pixelColor(*at).red() - drawn.pixelColor(*at).red()) for at in points) < len(points)


def test_the_ico_directory_points_at_pictures_of_the_sizes_it_names(qapp):
    icon = icons.windows_icon()
    (count,) = struct.unpack_from("<H", icon, 4)
    entries = [struct.unpack_from("<B7x2I", icon, 6 + 16 * index) for index in range(count)]
    widths = [QImage.fromData(icon[start : start + length]).width() for _, length, start in entries]
    assert widths == [side or 256 for side, _, _ in entries]
    assert {16, 256} <= set(widths)
